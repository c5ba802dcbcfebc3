"""The notices about the site itself, and about a club's channel that it has ended."""

from collections.abc import Callable
from datetime import datetime

from common.messages import isolated, say
from games.clubs.models import Club
from games.clubs.queries import is_organiser
from games.log import store
from games.notices.account_letters import Letter
from games.notices.kinds import CHANNEL_ENDED, RESTORED, TROUBLE
from games.notices.models import ChatChannel, Notice
from games.notices.reader import Reader, local_time

_MOST_LISTED = 20


def _restored(notice: Notice) -> Letter:
    assert notice.details
    since = local_time(notice.user, datetime.fromisoformat(notice.details["since"]))
    lead = say(
        "The site had to go back to a backup from {time}. Any moves, chat and games from after "
        "that are lost. Each clock has the time that it had then.",
        time=since,
    )
    lines = []
    for game in map(store.load, notice.details["games"][:_MOST_LISTED]):
        if game and (seat := game.seat_of(notice.user)):
            title, others = game.rules.title, Reader(notice, game, seat).others
            which = say("{game} with {names}", game=title, names=others) if others else title
            certain = say("{game} went back.", game=which)
            lines.append(
                certain
                if notice.details["is_certain"]
                else say("{game} may have gone back.", game=which)
            )
    return Letter(say("Cardpost has gone back to a backup"), lead, say("Your games"), "/", lines)


def _trouble(notice: Notice) -> Letter | None:
    """It is in English, as the admin and the commands that it names are."""
    assert notice.details
    name, text, cure = (notice.details[part] for part in ("name", "text", "cure"))
    letter = Letter(
        f"Cardpost needs you: {name.lower()}", text, "See the status", "/admin/", [cure]
    )
    return letter if notice.user.is_staff else None


def _channel_ended(notice: Notice) -> Letter | None:
    assert notice.details
    club_id = notice.details["club"]
    if not is_organiser(club_id, notice.user) or ChatChannel.objects.filter(club_id=club_id):
        return None
    name = isolated(Club.objects.get(pk=club_id).name)
    lead = say(
        "Whoever set it is an organiser no more, or their account was reset. Set a channel again, "
        "and the results will go on."
    )
    subject = say("The channel of {club} has ended", club=name)
    return Letter(subject, lead, say("See the club"), f"/clubs/{club_id}")


WRITERS: dict[str, Callable[[Notice], Letter | None]] = {
    RESTORED: _restored,
    TROUBLE: _trouble,
    CHANNEL_ENDED: _channel_ended,
}

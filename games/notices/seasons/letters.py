"""What a notice about a season says when it is sent. A writer gives None if it has gone stale."""

from collections.abc import Callable

from common.messages import isolated, say, sentences
from games.log.access import is_member
from games.models import FINISHED, WAITING
from games.notices.account_letters import Letter
from games.notices.kinds import SEASON_GAME, SEASON_OFF, SEASON_OPEN, SEASON_OVER, SEASON_RULING
from games.notices.models import Notice
from games.notices.reader import local_time
from games.notices.seasons import games
from games.seasons.models import ENTRY, KNOCKOUT, NOBODY, REPLAY, WITHDRAWAL, Ruling, Season


def write(notice: Notice) -> Letter | None:
    season = Season.objects.select_related("club").filter(pk=notice.season_id).first()
    if not (season and is_member(notice.user, season.club_id)):
        return None
    return _WRITERS[notice.kind](notice, season)


def _opened(notice: Notice, season: Season) -> Letter | None:
    if season.status != WAITING or season.entrants.filter(user=notice.user).exists():
        return None
    if season.format == KNOCKOUT:
        lead: str = say("It is a knockout in {game}.", game=season.rules.title)
    else:
        lead = say("It is a round robin in {game}.", game=season.rules.title)
    if season.starts_at:
        time = local_time(notice.user, season.starts_at)
        lead = sentences(lead, say("You can enter until {time}.", time=time))
    return _letter(season, say("{season} is open for entries", season=isolated(season.name)), lead)


def _ruled(notice: Notice, season: Season) -> Letter | None:
    assert notice.details
    ruling = season.rulings.filter(pk=notice.details.get("ruling")).first()
    if (
        ruling
        and ruling.pairing
        and season.rulings.filter(pairing=ruling.pairing, pk__gt=ruling.pk)
    ):
        return None
    lead = _ruling_in_words(notice, season, ruling, notice.details["opponent"])
    return _letter(season, say("A ruling in {season}", season=isolated(season.name)), lead)


def _ruling_in_words(notice: Notice, season: Season, ruling: Ruling | None, opponent: int) -> str:
    if ruling and ruling.kind == ENTRY:
        return say("An organiser has entered you.")
    if ruling and ruling.kind == WITHDRAWAL:
        return say("An organiser has withdrawn you, so you forfeit your remaining pairings.")
    name = _name(notice, season, opponent)
    if not ruling:
        return say(
            "After a ruling on another pairing, yours with {name} no longer counts.", name=name
        )
    if ruling.kind == REPLAY:
        return say("An organiser has ruled that you play {name} again.", name=name)
    if ruling.player == NOBODY:
        return say("An organiser has ruled that you draw with {name}.", name=name)
    if ruling.player == opponent:
        return say("An organiser has ruled that you lose against {name}.", name=name)
    return say("An organiser has ruled that you win against {name}.", name=name)


def _cancelled(notice: Notice, season: Season) -> Letter:
    lead: str = say("An organiser has called it off.")
    if season.started_at:
        lead = sentences(lead, say("You may finish your games, but they no longer count."))
    return _letter(season, say("{season} is called off", season=isolated(season.name)), lead)


def _finished(notice: Notice, season: Season) -> Letter | None:
    assert notice.details
    if season.status != FINISHED:
        return None
    title, place = isolated(season.name), notice.details["place"]
    if place == 1:
        return _letter(season, say("You won {season}", season=title), say("You are the champion."))
    champion = _name(notice, season, notice.details["champion"])
    lead: str = say("The champion is {name}.", name=champion)
    if place:
        count = season.entrants.exclude(number=None).count()
        own = say("Your place is {place} of {count}.", place=place, count=count)
        lead = sentences(lead, own)
    return _letter(season, say("{season} is won by {name}", name=champion, season=title), lead)


def _name(notice: Notice, season: Season, number: int) -> str:
    entrant = season.entrants.get(number=number)
    if notice.user.blocks.filter(blocked=entrant.user_id).exists():
        return say("a blocked player")
    return isolated(entrant.name)


def _letter(season: Season, subject: str, lead: str) -> Letter:
    lead = sentences(lead, games.whose(season))
    return Letter(subject, lead, say("See the season"), f"/seasons/{season.pk}")


_WRITERS: dict[str, Callable[[Notice, Season], Letter | None]] = {
    SEASON_OPEN: _opened,
    SEASON_GAME: games.dealt,
    SEASON_RULING: _ruled,
    SEASON_OFF: _cancelled,
    SEASON_OVER: _finished,
}

"""What a digest says: the games in which it is the reader's turn, the most urgent first."""

from datetime import UTC, datetime

from django.db.models import Exists, F, OuterRef, Q
from django.utils import timezone

from accounts.models import User
from common.messages import say, say_count, sentences
from games.log import store
from games.models import Game, Seat
from games.notices.account_letters import Letter
from games.notices.models import Notice
from games.notices.outdated import LIVE
from games.notices.reader import Reader, local_time
from games.notices.seasons.games import part_of

MOST_LISTED = 20
_PAST, _NEVER = datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC)


def write(notice: Notice) -> Letter | None:
    waiting = sorted(_waiting_on(notice.user), key=_urgency)
    listed = [
        (sentences(_line(Reader(notice, game, seat)), part_of(game)), f"/games/{game.pk}")
        for game in (store.load(each.pk) for each in waiting[:MOST_LISTED])
        if game and (seat := game.seat_of(notice.user))
    ]
    if not listed:
        return None
    subject = say_count("Your turn in {count} game", "Your turn in {count} games", len(waiting))
    if len(waiting) > MOST_LISTED:
        lead = say("These are the {count} most urgent.", count=MOST_LISTED)
    else:
        lead = say_count("This game waits for you.", "These games wait for you.", len(waiting))
    return Letter(subject, lead, say("Your games"), "/", games=listed)


def _waiting_on(user: User) -> list[Game]:
    """As with single notices, a game alone against bots counts only if it has a clock."""
    seats = user.seat_set.alias(on_turn=F("game__to_move").bitrightshift(F("number")).bitand(1))
    others = Seat.objects.filter(game=OuterRef("pk"), bot="").exclude(user=user)
    games = Game.objects.filter(pk__in=seats.filter(on_turn=1).values("game"))
    matters = Q(Exists(others)) | Q(clock__isnull=False)
    return list(games.filter(matters).exclude(name__in=LIVE))


def _urgency(game: Game) -> tuple[datetime, datetime]:
    is_late = game.clock and not game.paused  # if it has no deadline
    return game.deadline or (_PAST if is_late else _NEVER), game.updated_at


def _line(reader: Reader) -> str:
    table, user = reader.table, reader.notice.user
    which = say("{game} with {names}.", game=reader.title, names=reader.others)
    if table.late_seat is not None:
        return sentences(which, say("Your time has run out, but you can still move."))
    if table.paused:
        return sentences(which, say("The game is paused, so there is no hurry."))
    if not (table.clock and table.deadline):
        return which
    until = say("You have until {time}.", time=local_time(user, table.deadline))
    if (spare_from := table.clock.spare_from) and spare_from > timezone.now():
        spare = say("Your spare time is used from {time}.", time=local_time(user, spare_from))
        return sentences(which, until, spare)
    return sentences(which, until)

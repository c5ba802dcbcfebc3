"""Whom to tell of each fact. Whether it is still worth saying is decided as it is sent."""

from collections.abc import Iterable, Iterator
from datetime import timedelta

from django.db import connection
from django.utils import timezone

from accounts.facts import ConfirmationWanted, ResetWanted
from common import sql
from common.sql import Write
from games.log.facts import (
    DeadlineMissed,
    DeadlineMoved,
    GameCancelled,
    GameFinished,
    GameResumed,
    GameStarted,
    MessageSent,
    OfferMade,
    PlayersInvited,
    SeatClaimed,
    TableFact,
    TurnBegan,
)
from games.models import Game, Seat
from games.notices import outbox
from games.notices.models import Delivery, Notice

LAST_SHARE = 0.2  # of a turn's time, when the reminder comes
_UNREAD_TOLD_EVERY = timedelta(hours=1)
# This is plain SQL, since an outage has it run for every clock.
_REMINDED = f"""
    SELECT 1 FROM accounts_notice AS notice
    LEFT JOIN accounts_delivery AS delivery ON delivery.notice_id = notice.id
    WHERE user_id = %s AND kind = 'reminder' AND topic = %s AND mark = %s
    AND (spare_from IS NULL) = %s AND (
        status = '{Delivery.SENT}' AND COALESCE(spare_from, deadline) >= %s
        OR deadline = %s AND notice.due_at IS NOT NULL
    )
"""


def confirmation_wanted(fact: ConfirmationWanted) -> None:
    outbox.send_now(fact.user, "confirmation")


def reset_wanted(fact: ResetWanted) -> None:
    outbox.send_now(fact.user, "reset")


def players_invited(fact: PlayersInvited) -> list[Write]:
    return outbox.writes(_held(fact.game, range(1, len(fact.game.seats)), "invitation"))


def game_cancelled(fact: GameCancelled) -> list[Write]:
    others = set(range(len(fact.game.seats))) - {fact.by_seat}
    return outbox.writes(_held(fact.game, others, "game_over", fact.by_seat))


def message_sent(fact: MessageSent) -> list[Write]:
    untold = [seat.number for seat in fact.hearers if not _was_told_of_chat(seat)]
    return outbox.writes(_held(fact.game, untold, "chat", fact.game.messages))


def game_started(fact: GameStarted) -> list[Write]:
    """This is all that a live game tells of. It may come long after the invitation."""
    people = fact.table.people if fact.game.rules.live and len(fact.table.people) > 1 else ()
    return outbox.writes(_held(fact.game, people, "your_turn", 1))


def turn_began(fact: TurnBegan) -> list[Write]:
    your_turn = _at_table(fact, fact.table.to_move, "your_turn", fact.event.seq)
    return outbox.writes([*your_turn, *_reminders(fact)])


def deadline_moved(fact: DeadlineMoved) -> list[Write]:
    return outbox.writes([each for each in _reminders(fact) if not _was_reminded(each)])


def deadline_missed(fact: DeadlineMissed) -> list[Write]:
    seats = fact.table.people if fact.event.data["policy"] == "claim" else fact.actor
    return outbox.writes(_at_table(fact, seats, "timeout", fact.event.seq))


def seat_claimed(fact: SeatClaimed) -> list[Write]:
    kind = "game_over" if fact.table.result else "timeout"
    return outbox.writes(_at_table(fact, [fact.event.data["late_seat"]], kind, fact.event.seq))


def offer_made(fact: OfferMade) -> list[Write]:
    is_new = fact.table.offers.get(fact.event.data["offer"]) == fact.actor
    seats = fact.table.people - fact.actor if is_new else ()
    return outbox.writes(_at_table(fact, seats, "offer", fact.event.seq))


def game_resumed(fact: GameResumed) -> list[Write]:
    seats = set(fact.table.to_move) - fact.actor
    return outbox.writes(_at_table(fact, seats, "offer", fact.event.seq))


def game_finished(fact: GameFinished) -> list[Write]:
    knows = fact.actor if fact.event.by == "player" else frozenset()
    told = fact.table.people
    if fact.game.match_id:  # those who were out before the end are still in the match
        told |= set(fact.table.leavers) - {fact.event.data.get("late_seat", fact.event.seat)}
    return outbox.writes(_at_table(fact, told - knows, "game_over"))


def _held(game: Game, seats: Iterable[int], kind: str, mark: int = 0) -> list[Notice]:
    """Make notices that wait a little, in case their readers are at the table."""
    after = outbox.after_delay()
    users = filter(None, (game.seats[seat].user for seat in sorted(seats)))
    return [
        Notice(user=user, kind=kind, topic=game.pk, mark=mark, not_before=after) for user in users
    ]


def _at_table(fact: TableFact, seats: Iterable[int], kind: str, mark: int = 0) -> list[Notice]:
    """Alone against bots with no clock, nobody is kept waiting and nothing can be lost."""
    table = fact.table
    alone = table.seats - len(table.bots) == 1 and not table.clock
    return [] if alone or table.rules.live else _held(fact.game, seats, kind, mark)


def _reminders(fact: TableFact) -> Iterator[Notice]:
    table, clock, deadline = fact.table, fact.table.clock, fact.table.deadline
    if not (clock and clock.since and deadline):
        return
    ahead = timedelta(seconds=clock.turn_seconds) * LAST_SHARE
    times = [(clock.after(clock.left - ahead), clock.spare_from)]
    if clock.reserve:
        last = clock.left + clock.reserve - min(ahead, clock.reserve / 2)
        times.append((clock.after(last), None))
    for wanted_at, spare_from in times:
        for notice in _at_table(fact, table.to_move, "reminder", table.turn_began):
            notice.deadline, notice.spare_from, notice.wanted_at = deadline, spare_from, wanted_at
            notice.not_before = max(notice.not_before, clock.since)  # never during a vacation
            if notice.not_before < (spare_from or deadline):
                yield notice


def _was_reminded(notice: Notice) -> bool:
    """A deadline that has moved only a little is not worth a second reminder."""
    which = (notice.user_id, notice.topic, notice.mark, notice.spare_from is None)
    times = map(connection.ops.adapt_datetimefield_value, (notice.wanted_at, notice.deadline))
    return bool(sql.rows(_REMINDED, *which, *times))


def _was_told_of_chat(seat: Seat) -> bool:
    lately = timezone.now() - _UNREAD_TOLD_EVERY
    told = Notice.objects.filter(user=seat.user_id, topic=seat.game_id, kind="chat")
    return told.filter(mark__gt=seat.chat_read, not_before__gt=lately).exists()

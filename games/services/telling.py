"""Whom to tell of what. `letters` decides later whether it is still worth saying."""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import Q
from django.utils import timezone

from accounts.models import Delivery, Notice
from games.engine.events import Event
from games.engine.table import Table
from games.models import Game

LAST_SHARE = 0.2  # of a turn's time, when the reminder comes


def held(game: Game, seats: Iterable[int], kind: str, mark: int = 0) -> list[Notice]:
    """Make notices that wait a little, in case their readers are at the table."""
    after = timezone.now() + timedelta(seconds=settings.NOTICE_DELAY)
    users = filter(None, (game.seats[seat].user for seat in sorted(seats)))
    return [
        Notice(user=user, kind=kind, topic=game.pk, mark=mark, not_before=after) for user in users
    ]


def of_events(game: Game, table: Table) -> list[Notice]:
    """Give the notices for a table's unsaved events."""
    if game.rules.live:
        return held(game, table.people, "your_turn", 1) if _is_news(game, table) else []
    if table.seats - len(table.bots) == 1 and not table.clock:
        return []  # nobody is waiting, and nothing can be lost
    notices = [notice for event in table.unsaved for notice in _of_event(game, table, event)]
    if table.result:
        last = table.unsaved[-1]
        knows = {last.seat} if last.by == "player" else set()
        notices += held(game, table.people - knows, "game_over")
    elif table.turn:
        new_turn = table.turn_began > game.seq
        if new_turn:
            notices += held(game, [table.turn.seat], "your_turn", table.turn_began)
        if new_turn or table.deadline != game.deadline:
            notices += _reminder(game, table, table.turn.seat, new_turn)
    return notices


def _is_news(game: Game, table: Table) -> bool:
    """A live game tells only of its start, which may come long after the invitation."""
    return game.seq == 0 and len(table.people) > 1


def _of_event(game: Game, table: Table, event: Event) -> list[Notice]:
    seat = frozenset(() if event.seat is None else [event.seat])
    match event.type:
        case "timeout":
            may_claim = event.data["policy"] == "claim"
            return held(game, table.people if may_claim else seat, "timeout", event.seq)
        case "claim":
            kind = "game_over" if table.result else "timeout"
            return held(game, [event.data["late_seat"]], kind, event.seq)
        case "offer" if table.offers.get(event.data["offer"]) == seat:
            return held(game, table.people - seat, "offer", event.seq)
        case "resume":
            return held(game, set(table.to_move) - seat, "offer", event.seq)
    return []


def _reminder(game: Game, table: Table, seat: int, new_turn: bool) -> Iterator[Notice]:
    clock, deadline = table.clock, table.deadline
    if not (clock and clock.since and deadline):
        return
    last_share = timedelta(seconds=clock.turn_seconds) * LAST_SHARE
    for notice in held(game, [seat], "reminder", table.turn_began):
        notice.deadline, notice.wanted_at = deadline, deadline - last_share
        notice.not_before = max(notice.not_before, clock.since)  # never during a vacation
        if notice.not_before < deadline and (
            new_turn or not _was_reminded(notice, deadline, last_share)
        ):
            yield notice


def _was_reminded(notice: Notice, deadline: datetime, last_share: timedelta) -> bool:
    """A deadline that has moved only a little is not worth a second reminder."""
    this_turn = notice.user.notices.filter(kind="reminder", topic=notice.topic, mark=notice.mark)
    sent = Q(deliveries__status=Delivery.SENT, deadline__gte=deadline - last_share)
    return this_turn.filter(sent | Q(deadline=deadline, due_at__isnull=False)).exists()

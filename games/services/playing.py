"""What a player does in a game."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from accounts.sql import Write
from games import store
from games.engine import commands, courtesies
from games.engine.rules import Refusal
from games.engine.table import Table
from games.models import WAITING, Game
from games.services import outages
from games.services.due import catch_up_clock
from games.services.finding import Standing, dealt_table, find_seat
from games.services.idempotency import Key, once
from games.services.saving import save
from games.services.seating import withdraw


def move(
    game_id: str, user: User, moves: Sequence[str], after: int | None = None, key: Key | None = None
) -> Standing:
    """Most moves meet nobody, and need no lock or transaction. A repeat or a race takes both."""

    def attempt(*record: Write) -> Standing:
        game, seat = find_seat(game_id, user, lock=False)
        table = commands.move(_table(game, after), seat.number, moves, timezone.now())
        return save(game, table, *record)

    with suppress(Refusal, store.Overtaken):
        return attempt(*(key.record(user, game_id) if key else ()))
    with transaction.atomic():
        store.load(game_id, lock=True)  # before the key, as a twin has them in the line above
        return once(user, key, game_id, attempt)


@transaction.atomic
def undo(game_id: str, user: User, after: int | None = None) -> Standing:
    game, seat = find_seat(game_id, user)
    return save(game, commands.undo(_table(game, after), seat.number, timezone.now()))


@transaction.atomic
def resign(game_id: str, user: User) -> Standing:
    game, seat = find_seat(game_id, user)
    if game.status == WAITING:
        return withdraw(game, seat)
    return save(game, commands.resign(_table(game), seat.number, timezone.now()))


@transaction.atomic
def claim(game_id: str, user: User) -> Standing:
    game, seat = find_seat(game_id, user)
    now = timezone.now()
    table = outages.give_back(dealt_table(game), now)
    if table.clock and table.clock.on_timeout == "claim":
        table = catch_up_clock(game, table, now)  # the claim may beat the sweep
    return save(game, commands.claim(table, seat.number, now))


def offer(game_id: str, user: User, what: str, agree: bool = True) -> Standing:
    command = courtesies.offer if agree else courtesies.decline
    return _grant(game_id, user, lambda table, seat, now: command(table, seat, what, now))


def resume(game_id: str, user: User) -> Standing:
    return _grant(game_id, user, courtesies.resume)


def extend(game_id: str, user: User, seconds: int | None = None) -> Standing:
    return _grant(
        game_id, user, lambda table, seat, now: courtesies.extend(table, seat, seconds, now)
    )


@transaction.atomic
def _grant(game_id: str, user: User, command: Callable[[Table, int, datetime], Table]) -> Standing:
    game, seat = find_seat(game_id, user)
    now = timezone.now()
    return save(game, command(outages.give_back(dealt_table(game), now), seat.number, now))


def _table(game: Game, after: int | None = None) -> Table:
    table, now = dealt_table(game), timezone.now()
    commands.check_fresh(table, after)
    # Saving forgets that the game was woken, and that may have been to take an outage back.
    return outages.give_back(table, now) if game.wake_at and game.wake_at <= now else table

"""What a player does in a game."""

from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games import store
from games.engine import commands
from games.engine.rules import Refusal
from games.engine.table import Table
from games.models import CANCELLED, WAITING, Game, Seat
from games.services.due import catch_up_clock
from games.services.finding import Standing, find
from games.services.saving import save
from games.services.seating import withdraw


@transaction.atomic
def move(game_id: str, user: User, moves: Sequence[str], after: int | None = None) -> Standing:
    game, seat = _lock(game_id, user)
    return save(game, commands.move(_table(game, after), seat.number, moves, timezone.now()))


@transaction.atomic
def undo(game_id: str, user: User, after: int | None = None) -> Standing:
    game, seat = _lock(game_id, user)
    return save(game, commands.undo(_table(game, after), seat.number, timezone.now()))


@transaction.atomic
def resign(game_id: str, user: User) -> Standing:
    game, seat = _lock(game_id, user)
    if game.status == WAITING:
        return withdraw(game, seat)
    return save(game, commands.resign(_table(game), seat.number, timezone.now()))


@transaction.atomic
def claim(game_id: str, user: User) -> Standing:
    game, seat = _lock(game_id, user)
    table, now = _table(game), timezone.now()
    if table.clock and table.clock.on_timeout == "claim":
        table = catch_up_clock(game, table, now)  # the claim may beat the sweep
    return save(game, commands.claim(table, seat.number, now))


def _lock(game_id: str, user: User) -> tuple[Game, Seat]:
    game = find(game_id, user, lock=True)
    if (seat := game.seat_of(user)) is None:
        raise Refusal("not_seated", "You have no seat in this game.")
    return game, seat


def _table(game: Game, after: int | None = None) -> Table:
    if game.status == WAITING:
        raise Refusal("not_started", "The game has not begun: a seat is still empty.")
    if game.status == CANCELLED:
        raise Refusal("game_over", "The game was cancelled.")
    table = store.table(game)
    commands.check_fresh(table, after)
    return table

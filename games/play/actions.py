"""Moves, and all else that a player can do in a game that has begun."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime

from django.db import IntegrityError, transaction

from accounts.models import User
from common import sql
from common.messages import say
from common.refusals import Refusal
from games.clocks import timeouts
from games.engine import commands, courtesies, staleness, stalling
from games.engine.table import Table
from games.log import pipeline, store
from games.log.access import GameState, find_seat
from games.log.idempotency import Key, once
from games.models import WAITING, Game, Seat
from games.seating.seats import withdraw

SeatCommand = Callable[[Table, int, datetime], Table]


def move(
    game_id: str, user: User, moves: Sequence[str], after: int | None = None, key: Key | None = None
) -> GameState:
    """Most moves need no lock or transaction. A repeated key or a race is tried again with both."""

    def attempt(*record: sql.Write) -> GameState:
        game, seat = find_seat(game_id, user, lock=False)

        def make(table: Table, now: datetime) -> Table:
            staleness.check(table, seat.number, "move", after)
            return commands.move(table, seat.number, moves, now)

        return pipeline.run(game, make, *record, quick=True)

    with suppress(Refusal, IntegrityError, store.Overtaken):
        return attempt(*(key.record(user, game_id) if key else ()))
    with transaction.atomic():
        store.load(game_id, lock=True)  # the game before the key, in the order of a first attempt
        return once(user, key, game_id, attempt)


@transaction.atomic
def undo(game_id: str, user: User, after: int | None = None) -> GameState:
    game, seat = find_seat(game_id, user)
    return _run(game, seat, "undo", after, _undo_unassisted if game.daily else commands.undo)


@transaction.atomic
def resign(game_id: str, user: User, after: int | None = None) -> GameState:
    game, seat = find_seat(game_id, user)
    if game.status == WAITING:
        return withdraw(game, seat)
    return _run(game, seat, "resign", after, commands.resign)


@transaction.atomic
def retire(game_id: str, user: User) -> GameState:
    game, seat = find_seat(game_id, user)
    if game.status == WAITING:
        return withdraw(game, seat)
    return _run(game, seat, "retire", None, commands.retire)


@transaction.atomic
def claim(game_id: str, user: User, after: int | None = None) -> GameState:
    game, seat = find_seat(game_id, user)
    time_out = timeouts.command_for(game)

    def make(table: Table, now: datetime) -> Table:
        staleness.check(table, seat.number, "claim", after)
        if time_out and table.clock and table.clock.on_timeout == "claim":
            table = time_out(table, now)  # the claim may come before the sweep
        return commands.claim(table, seat.number, now)

    return pipeline.run(game, make)


@transaction.atomic
def offer(
    game_id: str, user: User, what: str, agree: bool = True, after: int | None = None
) -> GameState:
    command = courtesies.offer if agree else courtesies.decline
    game, seat = find_seat(game_id, user)
    if what == "pause" and game.season_id:
        raise Refusal("cannot_pause", say("Others wait for a season's game, so it has no pauses."))
    return _run(game, seat, what, after, lambda table, by, at: command(table, by, what, at))


@transaction.atomic
def resume(game_id: str, user: User, after: int | None = None) -> GameState:
    return _run(*find_seat(game_id, user), "resume", after, courtesies.resume)


@transaction.atomic
def extend(
    game_id: str, user: User, seconds: int | None = None, after: int | None = None
) -> GameState:
    def give(table: Table, seat: int, at: datetime) -> Table:
        return courtesies.extend(table, seat, seconds, at)

    return _run(*find_seat(game_id, user), "extend", after, give)


def _undo_unassisted(table: Table, seat: int, at: datetime) -> Table:
    if table.undo_would_assist:
        raise Refusal(
            "cannot_undo",
            say("In the deal of the day, a move that showed you a card cannot be taken back."),
        )
    return commands.undo(table, seat, at)


def _run(game: Game, seat: Seat, action: str, after: int | None, command: SeatCommand) -> GameState:
    def make(before: Table, now: datetime) -> Table:
        staleness.check(before, seat.number, action, after)
        table = command(before, seat.number, now)
        stalling.check(before, table, seat.number)
        return table

    return pipeline.run(game, make)

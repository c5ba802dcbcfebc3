"""What a player does in a game."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from accounts.sql import Write
from games import store
from games.engine import commands, courtesies, staleness, stalling
from games.engine.rules import Refusal
from games.engine.table import Table
from games.models import ACTIVE, WAITING, Game
from games.services import outages
from games.services.due import catch_up_clock
from games.services.finding import Standing, dealt_table, find_seat, standing
from games.services.idempotency import Key, once
from games.services.nudges import nudge_streams
from games.services.saving import save, with_auto_passes
from games.services.seating import withdraw

Command = Callable[[Table, int, datetime], Table]


def move(
    game_id: str, user: User, moves: Sequence[str], after: int | None = None, key: Key | None = None
) -> Standing:
    """Most moves meet nobody, and need no lock or transaction. A repeat or a race takes both."""

    def attempt(*record: Write) -> Standing:
        game, seat = find_seat(game_id, user, lock=False)
        table, now = _as_seen(game, seat.number, "move", after), timezone.now()
        # Saving forgets that the game was woken, and that may have been to take an outage back.
        if game.wake_at and game.wake_at <= now:
            table = outages.give_back(table, now)
        return save(game, commands.move(table, seat.number, moves, now), *record)

    with suppress(Refusal, store.Overtaken):
        return attempt(*(key.record(user, game_id) if key else ()))
    with transaction.atomic():
        store.load(game_id, lock=True)  # before the key, as a twin has them in the line above
        return once(user, key, game_id, attempt)


def undo(game_id: str, user: User, after: int | None = None) -> Standing:
    return _run(game_id, user, "undo", after, commands.undo)


@transaction.atomic
def resign(game_id: str, user: User, after: int | None = None) -> Standing:
    game, seat = find_seat(game_id, user)
    if game.status == WAITING:
        return withdraw(game, seat)
    table = _as_seen(game, seat.number, "resign", after)
    now = timezone.now()
    return save(game, commands.resign(outages.give_back(table, now), seat.number, now))


@transaction.atomic
def claim(game_id: str, user: User, after: int | None = None) -> Standing:
    game, seat = find_seat(game_id, user)
    now = timezone.now()
    table = outages.give_back(_as_seen(game, seat.number, "claim", after), now)
    if table.clock and table.clock.on_timeout == "claim":
        table = catch_up_clock(game, table, now)  # the claim may beat the sweep
    return save(game, commands.claim(table, seat.number, now))


def offer(
    game_id: str, user: User, what: str, agree: bool = True, after: int | None = None
) -> Standing:
    command = courtesies.offer if agree else courtesies.decline
    return _run(game_id, user, what, after, lambda table, seat, at: command(table, seat, what, at))


def resume(game_id: str, user: User, after: int | None = None) -> Standing:
    return _run(game_id, user, "resume", after, courtesies.resume)


def extend(
    game_id: str, user: User, seconds: int | None = None, after: int | None = None
) -> Standing:
    def give(table: Table, seat: int, at: datetime) -> Table:
        return courtesies.extend(table, seat, seconds, at)

    return _run(game_id, user, "extend", after, give)


@transaction.atomic
def choose_auto_pass(game_id: str, user: User, auto_pass: bool) -> Standing:
    """It applies at once, to a turn that is under way too."""
    game, seat = find_seat(game_id, user)
    if game.is_over:
        raise Refusal("game_over", "The game is over.")
    if not seat.joined:
        raise Refusal("not_seated", "Take your seat first. You can choose this as you do.")
    seat.auto_pass = auto_pass
    seat.save(update_fields=["auto_pass"])
    transaction.on_commit(partial(nudge_streams, game))
    if game.status != ACTIVE:
        return standing(game)
    now = timezone.now()
    return save(game, with_auto_passes(game, outages.give_back(store.table(game), now), now))


@transaction.atomic
def _run(game_id: str, user: User, action: str, after: int | None, command: Command) -> Standing:
    game, seat = find_seat(game_id, user)
    now = timezone.now()
    before = outages.give_back(_as_seen(game, seat.number, action, after), now)
    table = command(before, seat.number, now)
    stalling.check(before, table, seat.number)
    return save(game, table)


def _as_seen(game: Game, seat: int, action: str, after: int | None) -> Table:
    table = dealt_table(game)
    staleness.check(table, seat, action, after)
    return table

"""What happens in a game by itself: bots' turns, timers and timeouts."""

import time
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from itertools import takewhile

from django.db import OperationalError, transaction
from django.utils import timezone

from accounts.ids import new_id
from games import store
from games.engine import commands
from games.engine.autoplay import choose, first_due, play_turn
from games.engine.replay import BrokenLog
from games.engine.table import Table
from games.models import Game
from games.services import experts, nudges, outages
from games.services.saving import save

CROWD = 100  # so many games due at once are left to `backlog`
_RETRY_FAULTS_AFTER = timedelta(minutes=1)


def games_due(within: timedelta = timedelta()) -> dict[str, datetime]:
    due = Game.objects.filter(wake_at__lte=timezone.now() + within).order_by("wake_at")
    return {pk: when for pk, when in due.values_list("pk", "wake_at")[:CROWD] if when}


def after_a_stop() -> None:
    """Give an outage back before anyone looks, to as many games as a second allows."""
    outages.forget()  # those of the last run, if it was killed
    outages.pulse(starter := new_id(), timezone.now())
    outages.forget(starter)
    outages.witness()
    until = time.monotonic() + 1
    for game_id in takewhile(lambda _: time.monotonic() < until, games_due()):
        with suppress(BrokenLog):  # the sweep will report it
            advance(game_id)


def advance(game_id: str) -> None:
    """Do what is due. No lock is held while a bot thinks, and a player who moves first wins."""
    now = timezone.now()
    game = store.load(game_id)
    if not (game and game.wake_at and game.wake_at <= now):
        return
    try:
        if game.rules.live:  # there it would be overtaken again and again, and nobody thinks long
            with transaction.atomic():
                _advance(store.load(game_id, lock=True) or game, timezone.now())
        else:
            _advance(game, now)
    except OperationalError:
        raise
    except Exception:
        # Send a faulty game to the back of the queue, or enough of them would fill every sweep.
        Game.objects.filter(pk=game_id, seq=game.seq).update(wake_at=now + _RETRY_FAULTS_AFTER)
        raise


def catch_up_clock(game: Game, table: Table, now: datetime) -> Table:
    """Time out a person whose deadline has passed. A bot is only ever late by our own fault."""
    if not table.turn or game.seats[table.turn.seat].bot:
        return table
    # Before the outages are read, or one that was written in between would be missed.
    if (due := commands.timeout_due(table)) and due <= now and outages.in_doubt(due, now):
        _look_again_soon(game, due, now)
        return table
    credited = outages.give_back(table, now)
    if not (due and due <= now) or credited.deadline != due:
        return credited
    if idle := table.rules.idle_move(table.state, table.turn.seat):
        return commands.move(table, table.turn.seat, [idle], now, "system")  # it was no choice
    table = commands.time_out(table, now)
    if table.unsaved[-1].data["policy"] == "autoplay":
        return play_turn(table, table.rules.stand_in, partial(store.events, game), now, "system")
    return table


def _look_again_soon(game: Game, due: datetime, now: datetime) -> None:
    """The next pulse usually settles it, and that is sooner than a sweep would find."""
    if now < (settled := due + outages.PULSE_EVERY * 1.2):
        nudges.nudge_worker(game.pk, settled)


def _advance(game: Game, now: datetime) -> None:
    table = _advanced(game, store.table(game), now)
    if table.unsaved:
        with suppress(store.Overtaken):
            save(game, table)
    elif experts.is_next(game, table):
        experts.queue_turn(game)
    else:  # it was woken for an outage that it is owed nothing for
        as_read = Game.objects.filter(pk=game.pk, seq=game.seq, wake_at=game.wake_at)
        as_read.update(wake_at=store.derived(game, table)["wake_at"])


def _advanced(game: Game, table: Table, now: datetime) -> Table:
    log = partial(store.events, game)
    while table.next_due and table.next_due <= now:
        if isinstance(cue := first_due(table), str):
            table = commands.ring(table, cue, now)
        else:
            bot = table.rules.bots[game.seats[cue.seat].bot]
            moves, _ = choose(table, cue.seat, bot, log, cue.verb)
            table = commands.move(table, cue.seat, moves, now, "bot")
    if experts.is_next(game, table):
        return table
    if table.turn and (level := game.seats[table.turn.seat].bot):
        return play_turn(table, table.rules.bots[level], log, now, "bot")
    return catch_up_clock(game, table, now)

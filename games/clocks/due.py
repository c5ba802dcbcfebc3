"""What happens in a game by itself: bots' turns, timers and timeouts."""

import time
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from itertools import takewhile

from django.db import OperationalError, transaction
from django.utils import timezone

from accounts.ids import new_id
from games.bots import experts
from games.clocks import timeouts
from games.engine import commands
from games.engine.autoplay import choose, first_due, play_turn
from games.engine.replay import BrokenLog
from games.engine.rules import THINKERS
from games.engine.table import Table
from games.log import outages, pipeline, store
from games.models import Game

CROWD = 100  # so many games due at once are left to `backlog`
_RETRY_FAULTS_AFTER = timedelta(minutes=1)


def games_due(within: timedelta = timedelta()) -> dict[str, datetime]:
    due = Game.objects.filter(wake_at__lte=timezone.now() + within).order_by("wake_at")
    return {pk: when for pk, when in due.values_list("pk", "wake_at")[:CROWD] if when}


def after_a_stop() -> None:
    """As the site starts, give the outage back to as many games as a second allows."""
    outages.forget()  # those of the last run, if it was killed
    outages.pulse(starter := new_id(), timezone.now())
    outages.forget(starter)
    outages.note_sweep()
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
    seq = game.seq
    try:
        if game.rules.live:  # it would be overtaken again and again, and no bot there thinks long
            with transaction.atomic():
                _advance(store.load(game_id, lock=True) or game)
        else:
            _advance(game)
    except store.Overtaken:
        pass
    except OperationalError:
        raise
    except Exception:
        # Send a faulty game to the back of the queue, or enough of them would fill every sweep.
        Game.objects.filter(pk=game_id, seq=seq).update(wake_at=now + _RETRY_FAULTS_AFTER)
        raise


def _advance(game: Game) -> None:
    seq, woken_for, time_out = game.seq, game.wake_at, timeouts.command_for(game)
    if time_out is None:
        return
    _, table = pipeline.run(game, lambda table, now: time_out(_play_bots(game, table, now), now))
    if table is None or table.seq > seq:
        return
    if experts.is_next(game, table):
        experts.queue_turn(game)
    else:  # it was woken for an outage, and is owed nothing
        as_read = Game.objects.filter(pk=game.pk, seq=seq, wake_at=woken_for)
        as_read.update(wake_at=store.derived(game, table)["wake_at"])


def _play_bots(game: Game, table: Table, now: datetime) -> Table:
    """Ring the timers that are due, and make the moves of the bots that need no time."""
    log = partial(store.events, game)
    while table.next_due and table.next_due <= now:
        if isinstance(cue := first_due(table), str):
            table = commands.ring(table, cue, now)
        else:
            bot = table.rules.bots[game.seats[cue.seat].bot]
            moves, _ = choose(table, cue.seat, bot, log, cue.verb)
            table = commands.move(table, cue.seat, moves, now, "bot")
    if table.turn and (level := game.seats[table.turn.seat].bot) and level not in THINKERS:
        return play_turn(table, table.rules.bots[level], log, now, "bot")
    return table

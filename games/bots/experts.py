"""Experts' and masters' turns. They queue on one thread, and so hold up no timeout or notice."""

import logging
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from functools import partial

from django.db import close_old_connections
from django.utils import timezone

from common import tasks
from common.failures import logging_failure
from common.stopping import stopping
from games.bots import thinking
from games.engine.autoplay import play_turn
from games.engine.rules import THINKERS
from games.engine.table import Table
from games.log import pipeline, store
from games.models import Game

logger = logging.getLogger(__name__)

_LEASE = timedelta(seconds=20)  # the game is then due again, in case the task was lost
_turns = ThreadPoolExecutor(1, "experts")


def is_next(game: Game, table: Table) -> bool:
    return bool(table.turn and game.seats[table.turn.seat].bot in THINKERS)


def queue_turn(game: Game) -> None:
    """The game stops being due meanwhile, or enough of these would fill every sweep."""
    as_read = Game.objects.filter(pk=game.pk, seq=game.seq, wake_at=game.wake_at)
    if as_read.update(wake_at=timezone.now() + _LEASE):
        tasks.start("bots.take_turn", game.pk, game.seq, expires=_LEASE.total_seconds())


def begin_turn(game_id: str, seq: int) -> None:
    _turns.submit(_take_turn, game_id, seq)


def _take_turn(game_id: str, seq: int) -> None:
    if stopping.is_set():
        return
    with logging_failure("An expert could not take its turn, and will try again."):
        if game := Game.objects.filter(pk=game_id, seq=seq).first():
            try:
                pipeline.run(game, partial(_play, game))
            except store.Overtaken:
                pass
            except TimeoutError:
                logger.warning("An expert thought for too long, and will try again.")
    close_old_connections()


def _play(game: Game, table: Table, now: datetime) -> Table:
    if not (table.turn and is_next(game, table)):
        return table
    # All tries at a deal of the day must meet the same opponent.
    think = thinking.insist if game.daily else thinking.ask
    bot = partial(think, game.rules, game.seats[table.turn.seat].bot)
    return play_turn(table, bot, partial(store.events, game), now, "bot")

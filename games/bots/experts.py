"""An expert's turns. They queue on one thread, so none holds up a timeout, a timer or a notice."""

import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta
from functools import partial

from django.db import InterfaceError, OperationalError, close_old_connections
from django.utils import timezone

from common import tasks
from common.stopping import stopping
from games.bots import thinking
from games.engine.autoplay import play_turn
from games.engine.rules import EXPERT
from games.engine.table import Table
from games.log import pipeline, store
from games.models import Game

logger = logging.getLogger(__name__)

_LEASE = timedelta(seconds=20)  # the game is then due again, in case the task was lost
_turns = ThreadPoolExecutor(1, "experts")


def is_next(game: Game, table: Table) -> bool:
    return bool(table.turn and game.seats[table.turn.seat].bot == EXPERT)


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
    try:
        if game := Game.objects.filter(pk=game_id, seq=seq).first():
            expert, log = partial(thinking.ask, game.rules), partial(store.events, game)
            with suppress(store.Overtaken):
                pipeline.run(game, lambda table, now: play_turn(table, expert, log, now, "bot"))
    except (OperationalError, InterfaceError) as error:
        logger.warning("An expert waits for the database: %s", error)
    except Exception:
        logger.exception("An expert could not take its turn, and will try again.")
    finally:
        close_old_connections()

"""When a crowd of games is due at once, as after an outage.

A task for each would be sent again by every sweep until it had run, and the sweep itself would
queue behind them. So each worker gives the crowd one thread, which takes games from the database.
"""

import logging
import random
from itertools import takewhile
from threading import Lock

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from common.stopping import stopping
from games.clocks import due
from games.models import Game

logger = logging.getLogger(__name__)

TASKS_PER_SWEEP = 8  # so that several workers get one
_FROM_EACH_END = 500
_busy = Lock()


def work_off() -> None:
    if not _busy.acquire(blocking=False):
        return
    try:
        tried: set[str] = set()
        # It ends when nothing is new: a deadline that is in doubt stays due.
        while share := [game_id for game_id in _share() if game_id not in tried]:
            tried.update(share)
            for game_id in takewhile(lambda _: not stopping.is_set(), share):
                _advance(game_id)
    finally:
        _busy.release()


def _advance(game_id: str) -> None:
    try:
        due.advance(game_id)
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        logger.exception("The game %s could not go on.", game_id)


def _share() -> list[str]:
    """Give the oldest and the newest, so that a bot's turn does not wait for the whole crowd."""
    overdue = Game.objects.filter(wake_at__lte=timezone.now()).values_list("pk", flat=True)
    ends = (overdue.order_by(end)[:_FROM_EACH_END] for end in ("wake_at", "-wake_at"))
    share = list({game_id for end in ends for game_id in end})
    random.shuffle(share)  # so that two workers seldom take the same game at once
    return share

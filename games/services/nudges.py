"""Ask a worker to look at a game now, and not at the next sweep.

A nudge only makes a bot prompt, so it may be lost. It is sent from a thread of its own, so that
no request ever waits for the broker.
"""

import logging
from contextlib import suppress
from functools import cache
from queue import Full, Queue
from threading import Thread

from celery import current_app

logger = logging.getLogger(__name__)
_unsent: Queue[str] = Queue(1000)


def nudge(game_id: str) -> None:
    _start_sender()
    with suppress(Full):
        _unsent.put_nowait(game_id)


@cache
def _start_sender() -> None:
    Thread(target=_send_forever, name="nudges", daemon=True).start()


def _send_forever() -> None:
    while True:
        game_id = _unsent.get()
        try:
            current_app.send_task("games.advance", (game_id,), expires=5, ignore_result=True)
        except Exception as error:
            logger.warning("The broker is away, so game %s waits for the sweep: %s", game_id, error)

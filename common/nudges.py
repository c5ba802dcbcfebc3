"""Nudges: messages to workers and to other processes, which only make things happen sooner.

They are sent from a thread of their own, so that no request waits for Redis. One may be lost.
"""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import Full, Queue

from common.once import once

logger = logging.getLogger(__name__)

_unsent: Queue[Callable[[], object]] = Queue(1000)


def send(nudge: Callable[[], object]) -> None:
    _start_sender()
    with suppress(Full):
        _unsent.put_nowait(nudge)


def flush() -> None:
    """Give the last nudges of a process that is stopping a moment to go."""
    gone = threading.Event()
    send(gone.set)
    gone.wait(1)


@once
def _start_sender() -> None:
    threading.Thread(target=_send_forever, name="nudges", daemon=True).start()


def _send_forever() -> None:
    while True:
        try:
            _unsent.get()()
        except Exception as error:
            logger.warning("A nudge was lost, so a game will be a little late: %s", error)

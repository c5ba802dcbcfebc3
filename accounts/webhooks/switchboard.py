"""Each call waits for its receiver on a thread of its own, so a slow one delays no other."""

import logging
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Thread

from django.db import DatabaseError, InterfaceError, close_old_connections

from accounts.models import Call
from accounts.notices.guarded import MOST_AT_ONCE
from accounts.stopping import stopping
from accounts.webhooks import trying

logger = logging.getLogger(__name__)

# All their work on the database is done here, so they share one connection and need no lock.
_clerk = ThreadPoolExecutor(1, "webhooks")
_under_way: dict[str, Thread] = {}


def place_calls() -> None:
    """Begin the calls that are due, and do not wait for them."""
    _clerk.submit(_do_the_books)


def hang_up(seconds: float) -> None:
    """Let the calls under way end and be recorded. One that takes longer will be made again."""
    until = time.monotonic() + seconds
    for thread in _clerk.submit(lambda: list(_under_way.values())).result():
        thread.join(until - time.monotonic())
    _clerk.shutdown()


def _do_the_books(ended: Call | None = None, outcome: trying.Outcome | None = None) -> None:
    try:
        if ended:
            _under_way.pop(ended.pk, None)
        if ended and outcome:
            trying.record(ended, outcome)
        for call in trying.take_due(0 if stopping.is_set() else MOST_AT_ONCE - len(_under_way)):
            _under_way[call.pk] = Thread(target=_make, args=[call], name="webhook", daemon=True)
            _under_way[call.pk].start()
    except (DatabaseError, InterfaceError) as error:
        logger.warning("Webhooks wait for the database: %s", error)
    except Exception:
        logger.exception("A webhook could not be called.")
    finally:
        close_old_connections()


def _make(call: Call) -> None:
    outcome = None
    try:
        outcome = trying.make(call)
    finally:
        with suppress(RuntimeError):  # the clerk has gone home
            _clerk.submit(_do_the_books, call, outcome)

"""Each call waits for its receiver on a thread of its own, so a slow one delays no other."""

import logging
from concurrent.futures import ThreadPoolExecutor
from threading import Thread

from django.db import DatabaseError, InterfaceError, close_old_connections

from accounts.models import Call
from accounts.notices.guarded import MOST_AT_ONCE
from accounts.webhooks import trying

logger = logging.getLogger(__name__)

# All their work on the database is done here, so they share one connection and need no lock.
_clerk = ThreadPoolExecutor(1, "webhooks")
_under_way: set[str] = set()


def place_calls() -> None:
    """Begin the calls that are due, and do not wait for them."""
    _clerk.submit(_do_the_books)


def _do_the_books(ended: Call | None = None, outcome: trying.Outcome | None = None) -> None:
    try:
        if ended:
            _under_way.discard(ended.pk)
        if ended and outcome:
            trying.record(ended, outcome)
        for call in trying.take_due(MOST_AT_ONCE - len(_under_way)):
            Thread(target=_make, args=[call], name="webhook", daemon=True).start()
            _under_way.add(call.pk)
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
        _clerk.submit(_do_the_books, call, outcome)

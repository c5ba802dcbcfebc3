"""For what a process must have only one of, such as a thread or a pool of connections."""

from collections.abc import Callable
from functools import cache, wraps
from threading import Lock
from typing import TypeVar

Made = TypeVar("Made")


def once(make: Callable[..., Made]) -> Callable[..., Made]:
    """As `functools.cache`, which alone lets two threads that come together both make it."""
    cached, lock = cache(make), Lock()

    @wraps(make)
    def locked(*arguments: object) -> Made:
        with lock:
            return cached(*arguments)

    return locked

"""Facts say what has happened. The features that act on them are listed in config/subscribers.py.

A subscriber is a function of one fact. It runs in the transaction that caused the fact, so its
work is committed with the cause or not at all. It may return writes, which are then made for it.
"""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from django.conf import settings
from django.utils.module_loading import import_string

from common import sql

Subscriber = Callable[[Any], Iterable[sql.Write] | None]


def publish(*facts: object) -> None:
    if writes := writes_for(*facts):
        sql.write(writes)


def writes_for(*facts: object) -> list[sql.Write]:
    """Call the subscribers, and leave their writes to the caller."""
    return [
        write
        for fact in facts
        for subscriber in _subscribers().get(type(fact), ())
        for write in subscriber(fact) or ()
    ]


@cache
def _subscribers() -> dict[type, list[Subscriber]]:
    table = import_string(settings.SUBSCRIBERS)
    return {kind: list(map(import_string, paths)) for kind, paths in table.items()}

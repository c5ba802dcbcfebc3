"""This process's open streams, each waiting on topics, such as the id of a game or a user."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from threading import Lock
from typing import NamedTuple

from games.engine.events import Event

_MOST_KEPT = 100  # for a stream whose client has stopped reading

_listeners: defaultdict[str, set["Listener"]] = defaultdict(set)
_everyone: set["Listener"] = set()
_lock = Lock()


class Change(NamedTuple):
    game_id: str | None = None  # None: anything may have changed, a token or a session too
    events: Sequence[Event] = ()  # just committed, if they are all that changed


class Listener:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._woken = self._loop.create_future()  # smaller and quicker than an asyncio.Event
        self._changes: list[Change] = []

    async def changes(self, seconds: float) -> list[Change]:
        timer = self._loop.call_later(seconds, self._rouse)
        try:
            await self._woken
        finally:
            timer.cancel()
        changes, self._changes, self._woken = self._changes, [], self._loop.create_future()
        return changes

    def wake(self, change: Change) -> None:
        """Any thread may call this."""
        self._loop.call_soon_threadsafe(self._note, change)

    def _note(self, change: Change) -> None:
        self._changes = [*self._changes, change] if len(self._changes) < _MOST_KEPT else [Change()]
        self._rouse()

    def _rouse(self) -> None:
        if not self._woken.done():
            self._woken.set_result(None)


def access_of(user_id: str) -> str:
    return f"access {user_id}"


@contextmanager
def listening(*topics: str) -> Iterator[Listener]:
    listener = Listener()
    with _lock:
        _everyone.add(listener)
        for topic in topics:
            _listeners[topic].add(listener)
    try:
        yield listener
    finally:
        with _lock:
            _everyone.remove(listener)
            for topic in topics:
                _listeners[topic].remove(listener)
                if not _listeners[topic]:
                    del _listeners[topic]


def wake(topics: Iterable[str], change: Change) -> None:
    with _lock:
        for topic in topics:
            for listener in _listeners.get(topic, ()):
                listener.wake(change)


def wake_all() -> None:
    with _lock:
        for listener in _everyone:
            listener.wake(Change())


def any_for(topic: str) -> bool:
    return topic in _listeners


def count() -> int:
    return len(_everyone)

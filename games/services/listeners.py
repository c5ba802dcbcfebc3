"""This process's open streams, each waiting on topics, such as the id of a game or a user."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from threading import Lock

_listeners: defaultdict[str, set["Listener"]] = defaultdict(set)
_lock = Lock()


class Listener:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._woken = asyncio.Event()
        self._changed: set[str | None] = set()

    async def changes(self, seconds: float) -> set[str | None]:
        """Wait for games to change, and give their ids. None among them stands for any game."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._woken.wait()
        self._woken.clear()
        changed, self._changed = self._changed, set()
        return changed

    def wake(self, game_id: str | None) -> None:
        """Safe from any thread."""
        self._loop.call_soon_threadsafe(self._note, game_id)

    def _note(self, game_id: str | None) -> None:
        self._changed.add(game_id)
        self._woken.set()


def access_of(user_id: str) -> str:
    return f"access {user_id}"


@contextmanager
def listening(*topics: str) -> Iterator[Listener]:
    listener = Listener()
    with _lock:
        for topic in topics:
            _listeners[topic].add(listener)
    try:
        yield listener
    finally:
        with _lock:
            for topic in topics:
                _listeners[topic].remove(listener)
                if not _listeners[topic]:
                    del _listeners[topic]


def wake(topics: Iterable[str], game_id: str | None) -> None:
    with _lock:
        for topic in topics:
            for listener in _listeners.get(topic, ()):
                listener.wake(game_id)


def wake_all() -> None:
    wake(_listeners.keys(), None)

"""Server-sent events. A view decides who may see what; this only pumps."""

import asyncio
import json
import time
from collections.abc import AsyncGenerator
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol

from django.db import InterfaceError, OperationalError, close_old_connections
from django.http import HttpResponse

from games.api.authentication import Grant
from games.api.limits.streams import Slot
from games.engine.rules import Json, Refusal
from games.services.listeners import access_of, listening
from games.services.nudges import hear_other_processes

KEEP_ALIVE_SECONDS = 10
LOOK_SECONDS = 30  # how often a stream looks unasked, in case a nudge was lost
THREADS = 2

_readers = ThreadPoolExecutor(THREADS, "streams")


class Feed(Protocol):
    topic: str
    ended: bool
    behind: bool  # there is more to read at once

    def read(self, changed: set[str | None]) -> str:
        """Give the messages that are due, from the database."""


class EventStream(HttpResponse):
    """A response whose body the server's bridge takes from `chunks`, with no thread held."""

    def __init__(self, feed: Feed, who: str, grant: Grant | None) -> None:
        super().__init__(content_type="text/event-stream", headers={"X-Accel-Buffering": "no"})
        self._feed, self._who, self._grant, self._slot = feed, who, grant, Slot(who)
        hear_other_processes()

    def end(self) -> None:
        _readers.submit(self._slot.release)

    async def chunks(self) -> AsyncGenerator[bytes, None]:
        loop, feed = asyncio.get_running_loop(), self._feed
        # Listen before the first look, so that nothing slips between.
        with listening(feed.topic, access_of(self._who)) as listener:
            changed: set[str | None] = {None}
            looked, spoke = time.monotonic(), -float("inf")
            while True:
                text = await loop.run_in_executor(_readers, self._read, changed) if changed else ""
                if text is None:
                    return
                if text or time.monotonic() - spoke >= KEEP_ALIVE_SECONDS:
                    yield (text or ": keep-alive\n\n").encode()
                    spoke = time.monotonic()
                if feed.ended:
                    return
                if not feed.behind:
                    changed = await listener.changes(spoke + KEEP_ALIVE_SECONDS - time.monotonic())
                if time.monotonic() - looked >= LOOK_SECONDS:
                    changed.add(None)
                    looked = time.monotonic()

    def _read(self, changed: set[str | None]) -> str | None:
        """Give None to end the stream. A client that comes back is then told why."""
        try:
            if None in changed:
                self._slot.renew()
            allowed = self._grant is None or self._grant.still_holds()
            return self._feed.read(changed) if allowed else None
        except (Refusal, InterfaceError, OperationalError):
            return None
        finally:
            close_old_connections()


def message(data: Json, **fields: object) -> str:
    lines = {**fields, "data": json.dumps(data, separators=(",", ":"))}
    return "".join(f"{name}: {value}\n" for name, value in lines.items()) + "\n"

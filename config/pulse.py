"""A web process's pulse, by which the clocks learn whether players could reach it."""

import asyncio
from concurrent.futures import Executor
from contextlib import suppress
from datetime import datetime
from typing import Any

from django.db import DatabaseError, InterfaceError, close_old_connections, connection
from django.utils import timezone

from accounts.ids import new_id
from games.log import outages
from games.members import lockouts
from games.streams.response import caught_up

_STEPS_TO_READ_A_REQUEST = 5  # turns of the event loop, from its socket to its thread
_THIS_PROCESS = new_id()


def register() -> None:
    """A socket takes requests seconds before the server answers them, so timeouts have to wait."""
    outages.pulse(_THIS_PROCESS, timezone.now())
    connection.close()


class Pulse:
    def __init__(self, threads: Executor) -> None:
        self._threads = threads
        self._under_way: set[asyncio.Future[Any]] = set()
        self._troubled = True  # requests may have waited while it started

    def watch(self, request: asyncio.Future[Any]) -> None:
        """Hold the next pulse back until this request has been answered."""
        self._under_way.add(request)
        request.add_done_callback(self._under_way.discard)

    def note_trouble(self) -> None:
        self._troubled = True

    async def beat_until(self, ending: asyncio.Future[None]) -> None:
        while not ending.done():
            await asyncio.wait([ending], timeout=outages.PULSE_EVERY.total_seconds())
            if not ending.done():
                await self.beat()

    async def beat(self) -> None:
        """It waits for threads as requests and streams do, so a jammed site counts as down."""
        began = timezone.now()
        for _ in range(_STEPS_TO_READ_A_REQUEST):
            await asyncio.sleep(0)
        await asyncio.wait([*self._under_way, caught_up()])
        troubled, self._troubled = self._troubled, False
        loop = asyncio.get_running_loop()
        if not await loop.run_in_executor(self._threads, self._write, began, troubled):
            self.note_trouble()

    async def stop(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._threads, self._sign_off)

    def _write(self, began: datetime, troubled: bool) -> bool:
        try:
            lockouts.end_streams()
            outages.pulse(_THIS_PROCESS, began, troubled)
        except (DatabaseError, InterfaceError):
            return False
        finally:
            close_old_connections()
        return True

    def _sign_off(self) -> None:
        with suppress(DatabaseError, InterfaceError):
            outages.forget(_THIS_PROCESS)

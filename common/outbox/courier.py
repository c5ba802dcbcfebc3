"""A worker's couriers, one for each channel.

All sending waits on one event loop, so a receiver that hangs holds no thread and no connection.
Each courier does its work on the database on one thread, and so needs no lock.
"""

import asyncio
from collections.abc import Awaitable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from itertools import islice
from threading import Thread
from typing import Any

from django.db import InterfaceError, OperationalError, close_old_connections

from common.failures import logging_failure
from common.once import once
from common.outbox import tries
from common.outbox.channel import Channel, Outcome
from common.outbox.models import Outgoing

# These are for lookups of names. They start only as needed, so a slow one holds up no other.
_BLOCKING_THREADS = 1024

_couriers: dict[str, "Courier"] = {}


def wake(channel: Channel[Any]) -> None:
    """Begin to send what is due, and do not wait for it."""
    (_couriers.get(channel.name) or _couriers.setdefault(channel.name, Courier(channel))).wake()


def finish(seconds: float) -> None:
    """Let the tries under way end and be recorded. One that takes longer will be made again."""
    couriers = list(_couriers.values())
    wait([each for courier in couriers for each in courier.under_way()], seconds)
    for courier in couriers:
        courier.close()


class Courier:
    def __init__(self, channel: Channel[Any]) -> None:
        self._channel, self._database = channel, ThreadPoolExecutor(1, channel.name)
        self._tries: dict[str, Future[None]] = {}

    def wake(self) -> None:
        self._database.submit(self._work)

    def under_way(self) -> list[Future[None]]:
        return self._database.submit(lambda: list(self._tries.values())).result()

    def close(self) -> None:
        self._database.shutdown()

    async def _try(self, row: Outgoing, sending: Awaitable[Outcome]) -> None:
        trying = asyncio.create_task(tries.send(sending))
        seconds = self._channel.lease.total_seconds() / 2
        while (await asyncio.wait([trying], timeout=seconds))[1]:
            self._database.submit(self._renew, row)
        await asyncio.wrap_future(self._database.submit(self._work, (row, trying.result())))

    def _renew(self, row: Outgoing) -> None:
        with suppress(OperationalError, InterfaceError):
            tries.renew(self._channel, row)
        close_old_connections()

    def _work(self, ended: tuple[Outgoing, Outcome] | None = None) -> None:
        """Record a try that has ended, and begin as many as there is room for."""
        with logging_failure("The outbox could not go on with %s.", self._channel.name):
            if ended:
                self._tries.pop(ended[0].pk, None)
                tries.record(self._channel, *ended)
            room = self._channel.at_once - len(self._tries)
            for row, sending in islice(tries.take_due(self._channel), room):
                self._tries[row.pk] = asyncio.run_coroutine_threadsafe(
                    self._try(row, sending), _loop()
                )
        close_old_connections()


@once
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.SelectorEventLoop()  # uvloop would read past the limit that `http` sets
    loop.set_default_executor(ThreadPoolExecutor(_BLOCKING_THREADS, "blocking"))
    Thread(target=loop.run_forever, name="outbox", daemon=True).start()
    return loop

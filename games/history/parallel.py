"""Checking a file's games on every core, in the file's order and in little memory."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import islice
from typing import Any

from rich.console import Console

from common.refusals import Refusal
from games.history.files import Outcome

_ALONE = 4  # so few are checked sooner than processes start
_AHEAD = 4  # games for each process


def on_all_cores(check: Callable[[Any], Outcome], games: Iterable[Any]) -> Iterator[Outcome]:
    """A terminal is shown how many are done."""
    games = iter(games)
    yield from map(check, islice(games, _ALONE))
    with Console(stderr=True).status("Checking") as status:
        for count, outcome in enumerate(_in_processes(check, games), _ALONE + 1):
            status.update(f"{count:,} games checked")
            yield outcome


def _in_processes(check: Callable[[Any], Outcome], games: Iterable[Any]) -> Iterator[Outcome]:
    cores, fault = os.cpu_count() or 1, None
    pending: deque[Future[Outcome]] = deque()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # unwinding stops the processes
    with ProcessPoolExecutor(cores, initializer=_leave_interrupts_to_parent) as pool:
        try:
            for game in games:
                pending.append(pool.submit(check, game))
                if len(pending) > _AHEAD * cores:
                    yield pending.popleft().result()
        except Refusal as of_the_file:
            fault = of_the_file  # one of the games before it may have an earlier one
        yield from (each.result() for each in pending)
    if fault:
        raise fault


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)

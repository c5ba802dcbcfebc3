"""How a service is asked to stop."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread


def exit_on_sigterm() -> None:
    """Only on the first. `timeout` sends two at once, and the second would cut the drain short."""

    def leave(*_: object) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        sys.exit()

    signal.signal(signal.SIGTERM, leave)


@contextmanager
def exit_if_one_ends(*threads: Thread) -> Iterator[None]:
    """Fail, so as to be started again. A site with no worker looks well, and has no clocks."""
    leaving, ended = Event(), []

    def watch(thread: Thread) -> None:
        thread.join()
        if not leaving.is_set():
            ended.append(thread.name)
            os.kill(os.getpid(), signal.SIGTERM)

    try:
        for thread in threads:
            Thread(target=watch, args=[thread], daemon=True).start()
        yield
    finally:
        leaving.set()
        if ended:
            sys.exit(f"cardpost: The {ended[0]} ended by itself, so the site has stopped.")

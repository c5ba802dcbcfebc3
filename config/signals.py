"""How a service is asked to stop."""

import signal
import sys


def exit_on_sigterm() -> None:
    """Only on the first. `timeout` sends two at once, and the second would cut the drain short."""

    def leave(*_: object) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        sys.exit()

    signal.signal(signal.SIGTERM, leave)

"""A process in which bots think: a line of JSON asks, and pickled advice answers."""

import json
import os
import pickle
import signal
import sys
from random import Random

from games.catalog import VERSIONS
from games.engine.rules import Advice, Sight


def main() -> None:
    os.nice(10)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # it ends when its input does
    for line in sys.stdin:
        pickle.dump(_answer(line), sys.stdout.buffer)  # JSON would lose the keys of its messages
        sys.stdout.buffer.flush()


def _answer(question: str) -> str | Advice:
    game, version, level, seed, seen, events = json.loads(question)
    sight = Sight(**seen, events=lambda after: events[after:])
    return VERSIONS[game, version].bots[level](sight, Random(seed))


if __name__ == "__main__":
    main()

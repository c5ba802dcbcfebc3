"""A process that analyses one game: it reads the pickled game, and writes JSON."""

import json
import os
import pickle
import signal
import sys

from games.catalog import VERSIONS
from games.history.analysis import analyse


def main() -> None:
    os.nice(19)  # below the bots, for whom someone is waiting at a table
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the worker ends it
    game, version, *logged = pickle.load(sys.stdin.buffer)
    json.dump(analyse(VERSIONS[game, version], *logged), sys.stdout)


if __name__ == "__main__":
    main()

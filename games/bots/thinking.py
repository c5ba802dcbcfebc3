"""Ask an expert or a master, in a process of its own. On a thread, it would slow the others."""

import atexit
import json
import logging
import pickle
import subprocess
from contextlib import suppress
from functools import cache
from multiprocessing.connection import wait
from random import Random
from threading import Lock
from typing import Any

from games.arena import children
from games.engine.rules import MASTER, Advice, Rules, Sight

logger = logging.getLogger(__name__)

MOST_SECONDS: float = 15

_lock = Lock()


def ask(rules: Rules[Any], level: str, sight: Sight, rng: Random) -> str | Advice:
    """If it takes too long, a simpler bot answers, and the next question gets a turn."""
    try:
        return _answer(rules, level, sight, rng.getrandbits(64))
    except TimeoutError:
        logger.warning("An expert at %s thought for too long, and was stopped.", rules.name)
        return rules.stand_in(sight, rng)


def insist(rules: Rules[Any], level: str, sight: Sight, rng: Random) -> Advice:
    """Give the move that the sight alone decides, or raise TimeoutError. No luck goes into it."""
    return _answer(rules, level, sight, 0)


def _answer(rules: Rules[Any], level: str, sight: Sight, seed: int) -> Advice:
    seen = {name: value for name, value in sight._asdict().items() if name != "events"}
    events = sight.events(0) if level == MASTER else []  # no expert needs more than its view
    question = json.dumps([rules.name, rules.version, level, seed, seen, events])
    with _lock:
        # The process may have been killed while it was idle.
        answer = _exchange(question) or _exchange(question)
    if not answer:
        raise RuntimeError("The process that thinks has stopped twice.")
    return answer


def _exchange(question: str) -> Advice | None:
    process = _process()
    assert process.stdin
    assert process.stdout
    with suppress(BrokenPipeError):
        process.stdin.write(f"{question}\n".encode())
        process.stdin.flush()
    if not wait([process.stdout.fileno()], MOST_SECONDS):
        _stop()
        raise TimeoutError
    with suppress(EOFError, pickle.UnpicklingError):
        return Advice(*pickle.load(process.stdout))
    _stop()
    return None


@cache
def _process() -> "subprocess.Popen[bytes]":
    return children.start("thinker", stdin=subprocess.PIPE, stdout=subprocess.PIPE)


@atexit.register
def _stop() -> None:
    if _process.cache_info().currsize:
        with suppress(BrokenPipeError), _process() as process:
            process.kill()
        _process.cache_clear()

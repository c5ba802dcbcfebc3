"""Ask an expert, in a process of its own. On a thread here, it would slow every other thread."""

import atexit
import json
import subprocess
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from threading import Lock
from typing import Any

from games.engine.rules import Advice, Rules, Sight

_lock = Lock()


def ask(rules: Rules[Any], sight: Sight, rng: Random) -> Advice:
    seen = {name: value for name, value in sight._asdict().items() if name != "events"}
    question = json.dumps([rules.name, rules.version, rng.getrandbits(64), seen])
    with _lock:
        answer = _exchange(question) or _exchange(question)  # it may have been killed while idle
    if not answer:
        raise RuntimeError("The process that thinks has stopped twice.")
    return Advice(*json.loads(answer))


def _exchange(question: str) -> str:
    process = _process()
    assert process.stdin
    assert process.stdout
    with suppress(BrokenPipeError):
        print(question, file=process.stdin, flush=True)
    if not (answer := str(process.stdout.readline())):
        _stop()
    return answer


@cache
def _process() -> "subprocess.Popen[str]":
    command, pipe = [sys.executable, "-m", "games.arena.thinker"], subprocess.PIPE
    return subprocess.Popen(
        command, stdin=pipe, stdout=pipe, text=True, cwd=Path(__file__).parents[2]
    )


@atexit.register
def _stop() -> None:
    if _process.cache_info().currsize:
        with suppress(BrokenPipeError), _process() as process:
            process.kill()
        _process.cache_clear()

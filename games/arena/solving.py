"""Find deals that can be won. As a program, it prints one such deal as JSON."""

import json
import os
import secrets
import signal
import sys
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

from common.values import Json
from games.catalog import VERSIONS
from games.engine import commands
from games.engine.fairness import digest, mix_seed
from games.engine.rules import Rules
from games.engine.table import Table

_NO_ENTROPY = [digest("")]
_NO_TIME = datetime(2000, 1, 1, tzinfo=UTC)


class Solved(NamedTuple):
    secret: str
    moves: list[str]


def seed_of(secret: str) -> str:
    return mix_seed(secret, _NO_ENTROPY)


def tries(rules: Rules[Any], options: Json) -> Iterator[Solved | None]:
    """Draw one new secret after another. A win counts only if the rules agree."""
    while True:
        secret = secrets.token_hex(32)
        moves = rules.solve(options, seed_of(secret))
        *_, end = tables(rules, options, seed_of(secret), moves or ())
        yield Solved(secret, moves) if moves and end.result and end.result.winners else None


def find(rules: Rules[Any], options: Json) -> Solved:
    return next(filter(None, tries(rules, options)))


def tables(rules: Rules[Any], options: Json, seed: str, moves: Sequence[str]) -> Iterator[Table]:
    """Give a solitaire's table at the deal and after each move, each with its event unsaved."""
    table = Table.start(
        rules, options, secret="", entropy=_NO_ENTROPY, at=_NO_TIME, seed=seed, bots=[None]
    )
    yield table
    for move in moves:
        table = commands.move(table.saved(), 0, [move], _NO_TIME)
        yield table


def main() -> None:
    os.nice(19)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # whoever started it stops it
    game, version, options = json.loads(sys.argv[1])
    json.dump(find(VERSIONS[game, version], options), sys.stdout)


if __name__ == "__main__":
    main()

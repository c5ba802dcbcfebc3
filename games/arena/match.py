"""Play one game of a match."""

import time
from collections import Counter
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from typing import NamedTuple

from common.refusals import Refusal
from common.values import Json
from games.arena.program import BotFault, Program
from games.catalog import GAMES
from games.engine import commands
from games.engine.autoplay import choose, first_due
from games.engine.events import Event
from games.engine.fairness import digest
from games.engine.rules import Bot, Cue, Turn
from games.engine.table import Table

_NO_TIME = datetime(2000, 1, 1, tzinfo=UTC)


class Match(NamedTuple):
    game: str
    bots: list[str]
    options: Json
    seed: str
    patience: float  # seconds that a `cmd:` bot has for a move


class Outcome(NamedTuple):
    """One game, by each bot's place in the match and not by its seat."""

    winners: list[int]
    reason: str
    turn_seconds: list[list[float]]
    faults: dict[int, str]


def play(match: Match, number: int) -> Outcome:
    """Play game `number`. Games come in sets that share a deal, with the seats rotated."""
    size = len(match.bots)
    deal, shift = divmod(number, size)
    entrant = [(seat + shift) % size for seat in range(size)]
    seated = [match.bots[place] for place in entrant]
    table = Table.start(
        GAMES[match.game],
        match.options,
        secret=digest(f"{match.seed}:{number}"),
        entropy=[digest("")] * size,
        seed=f"{match.seed}-{deal}",
        at=_NO_TIME,
        # In a live game a program is given the reactions of `normal`.
        bots=["normal" if name.startswith("cmd:") else name for name in seated],
    )
    log: list[Event] = []
    thinking: Counter[Turn] = Counter()  # nanoseconds
    faults = {}
    with ExitStack() as running:
        bots = [_start(match, name, running) for name in seated]
        while not table.result:
            log.extend(table.unsaved)
            table = table.saved()
            due = table.turn or first_due(table)
            at = table.at if table.turn else table.next_due or table.at  # time passes at once here
            if isinstance(due, str):
                table = commands.ring(table, due, at)
                continue
            turn = table.turn or Turn(due.seat, table.seq)
            try:
                began = time.perf_counter_ns()
                verb = due.verb if isinstance(due, Cue) else ""
                moves, _ = choose(table, due.seat, bots[due.seat], lambda after: log[after:], verb)
                thinking[turn] += time.perf_counter_ns() - began
                if moves:
                    table = commands.move(table, due.seat, moves, at, "bot")
                else:
                    table = commands.resign(table, due.seat, at)
            except (BotFault, Refusal) as fault:
                illegal = "answered an illegal move: " if isinstance(fault, Refusal) else ""
                faults[entrant[due.seat]] = f"{illegal}{fault}"
                table = commands.resign(table, due.seat, at)
    seconds = [
        [spent / 1e9 for turn, spent in thinking.items() if entrant[turn.seat] == place]
        for place in range(size)
    ]
    return Outcome(
        [entrant[seat] for seat in table.result.winners], table.result.reason, seconds, faults
    )


def _start(match: Match, name: str, running: ExitStack) -> Bot:
    if not name.startswith("cmd:"):
        return GAMES[match.game].bots[name]
    program = Program(name.removeprefix("cmd:"), match.game, match.patience)
    return running.enter_context(closing(program))

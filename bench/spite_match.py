"""Play two bots at Spite and Malice, and hold the model's chances against the results.

    python -m bench.spite_match PRESET BOT RIVAL GAMES [SEED]

The deals are the arena's, each played from both seats. This writes no log, so it is quicker.
If it is interrupted, it reports on the games so far.
"""

import sys
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from math import sqrt
from random import Random
from statistics import median
from typing import NamedTuple

from common.values import Json
from games.catalog import GAMES
from games.catalog.spite_and_malice.master.appraisal import between_turns, line_of
from games.catalog.spite_and_malice.master.memory import Memory
from games.catalog.spite_and_malice.master.search import Search
from games.engine.options import read_options
from games.engine.rules import Advice, Effect, Sight

RULES = GAMES["spite_and_malice"]


class Played(NamedTuple):
    """One game, from the side of the first bot."""

    score: float  # a draw is a half
    reason: str
    chances: list[float]  # after each turn, as the analysis gives them
    seconds: list[float]  # of the processor's, for each of its turns


def play(options: Json, bots: Sequence[str], first_at: int, seed: str) -> Played:
    state, dealt, _ = RULES.start(options, 2, seed)
    effects = public(dealt)
    log = [{"seq": 1, "type": "started", "data": {"effects": effects}}]
    rng, chances, thinking = Random(seed), [], Counter[int]()
    while not state.result:
        seat, turn, view = state.seat, state.turn, RULES.view(state, state.seat)
        sight = Sight(seat, options, view, RULES.legal_moves(state, seat), lambda _: log)
        began = time.process_time_ns()
        chosen = RULES.bots[bots[seat != first_at]](sight, rng)
        if seat == first_at:
            thinking[turn] += time.process_time_ns() - began
        moves = chosen.moves if isinstance(chosen, Advice) else [chosen]
        memory = Memory(effects)
        for move in moves:
            state, more, _ = RULES.apply(state, seat, move)
            effects += public(more)
        if not state.result and state.seat != seat:
            search = Search(state.house, view, seat, memory)
            movers = search.chance(line_of(search, moves))
            chance = between_turns(1 - movers if seat else movers, state, effects)
            chances.append(1 - chance if first_at else chance)
    winners, reason = state.result
    score = float(first_at in winners) if winners else 0.5
    return Played(score, reason, chances, [spent / 1e9 for spent in thinking.values()])


def public(effects: list[Effect]) -> list[Effect]:
    return [
        {name: effect[name] for name in ("type", *RULES.public_effects[effect["type"]])}
        for effect in effects
    ]


def estimate(deals: Sequence[Sequence[float]]) -> str:
    """Give a mean and its 95% interval. The values from one deal are not independent."""
    count = sum(map(len, deals))
    mean = sum(map(sum, deals)) / count
    error = sqrt(sum((sum(deal) - mean * len(deal)) ** 2 for deal in deals)) / count
    return f"{100 * mean:.1f} ± {196 * error:.1f}"


def calibration(deals: Sequence[Sequence[Played]]) -> None:
    """Each turn counts for both seats, so the upper tenths mirror the lower."""
    for tenth in range(10):
        found = [
            [
                (foretold, score)
                for game in deal
                for chance in game.chances
                for foretold, score in ((chance, game.score), (1 - chance, 1 - game.score))
                if min(9, int(foretold * 10)) == tenth
            ]
            for deal in deals
        ]
        if foretold := [chance for deal in found for chance, _ in deal]:
            real = estimate([[score for _, score in deal] for deal in found])
            mean = 100 * sum(foretold) / len(foretold)
            print(f"foretold {mean:4.1f}, real {real}, in {len(foretold)} turns")


def main(preset: str, bot: str, rival: str, count: str, seed: str = "arena") -> None:
    options = read_options(RULES, {"rules": preset}, 2)
    deals = []
    with suppress(KeyboardInterrupt):
        for deal in range(int(count) // 2):
            deals.append([play(options, (bot, rival), seat, f"{seed}-{deal}") for seat in range(2)])
    games = [game for deal in deals for game in deal]
    won = estimate([[game.score == 1 for game in deal] for deal in deals])
    seconds = [spent for game in games for spent in game.seconds]
    print(f"{preset}: {bot} won {won} percent of {len(games)} games against {rival}")
    print(f"draws: {sum(game.score == 0.5 for game in games)}")
    print(f"endings: {dict(Counter(game.reason for game in games))}")
    print(f"turns: {len(seconds)}, median {median(seconds):.4f} s, longest {max(seconds):.2f} s")
    calibration(deals)


if __name__ == "__main__":
    main(*sys.argv[1:])

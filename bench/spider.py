"""Measure Spider's expert, and the solver behind winnable deals, on one core.

    python bench/spider.py expert|solver SUITS [DEALS [OPTIONS]]

The deals are the arena's, which tuning never sees. The times are CPU seconds.
"""

import json
import statistics
import sys
import time
from collections.abc import Callable

from common.values import Json
from games.arena.report import interval
from games.catalog.spider.expert import BUDGET, advise
from games.catalog.spider.rules import Spider
from games.catalog.spider.state import State
from games.catalog.spider.weights import tuned
from games.engine.options import read_options
from games.engine.rules import Advice, Sight

RULES = Spider()


def follow(adviser: Callable[[Sight], Advice], options: Json, seed: str) -> State:
    state = RULES.start(options, 1, seed).state
    while not state.result:
        sight = Sight(0, options, RULES.view(state, 0), RULES.legal_moves(state, 0), lambda _: [])
        if not (moves := adviser(sight).moves):
            break
        for move in moves:
            state = RULES.apply(state, 0, move).state
    return state


def is_won(state: State) -> bool:
    return bool(state.result and state.result.winners)


def measure(player: str, options: Json, deals: int) -> None:
    seconds, wins = [], 0

    def timed(sight: Sight) -> Advice:
        began = time.process_time()
        advice = advise(sight, tuned(), BUDGET)
        seconds.append(time.process_time() - began)
        return advice

    for number in range(deals):
        seed, began = f"arena-{number}", time.process_time()
        if player == "expert":
            wins += is_won(follow(timed, options, seed))
        else:
            wins += bool(RULES.solve(options, seed))
            seconds.append(time.process_time() - began)
    low, high = interval(wins, deals)
    print(f"won {wins} of {deals}: {wins / deals:.1%}, from {low:.1%} to {high:.1%}")
    median = statistics.median(seconds)
    print(f"{len(seconds)} answers: median {median:.3f} s, longest {max(seconds):.2f} s")
    print(f"{sum(seconds):.0f} s in all")


if __name__ == "__main__":
    player, suits, deals, more = [*sys.argv[1:], *["200", "{}"][len(sys.argv) - 3 :]]
    measure(player, read_options(RULES, {"suits": int(suits), **json.loads(more)}, 1), int(deals))

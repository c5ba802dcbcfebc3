"""Random playouts, listing the legal moves at every step, beside OpenSpiel's gin rummy."""

import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median

import pyspiel

from games.catalog import GAMES

ROUNDS = 7
SECONDS = 1.0

_GIN_RUMMY = pyspiel.load_game("gin_rummy")


def spite_and_malice(preset: str, rng: Random) -> int:
    rules = GAMES["spite_and_malice"]
    state = rules.start(rules.resolve_options({"rules": preset}, 2), 2, str(rng.random())).state
    steps = 0
    while not rules.result(state):
        move = rng.choice(rules.legal_moves(state, state.seat))
        state = rules.apply(state, state.seat, move).state
        steps += 1
    return steps


def gin_rummy(rng: Random) -> int:
    state = _GIN_RUMMY.new_initial_state()
    steps = 0
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
        steps += 1
    return steps


def steps_a_second(playout: Callable[[Random], int], rng: Random) -> float:
    began, steps = time.perf_counter(), 0
    while (spent := time.perf_counter() - began) < SECONDS:
        steps += playout(rng)
    return steps / spent


def main() -> None:
    playouts: dict[str, Callable[[Random], int]] = {
        "OpenSpiel gin rummy": gin_rummy,
        "Spite and Malice, classic": partial(spite_and_malice, "classic"),
        "Spite and Malice, family": partial(spite_and_malice, "family"),
    }
    # Alternate, so that a busy machine slows them all alike.
    rounds = [[steps_a_second(p, Random(n)) for p in playouts.values()] for n in range(ROUNDS)]
    rates = [median(column) for column in zip(*rounds, strict=True)]
    for name, rate in zip(playouts, rates, strict=True):
        print(f"{name:28}{rate:9,.0f} steps a second{rate / rates[0]:7.2f} times the baseline")


if __name__ == "__main__":
    main()

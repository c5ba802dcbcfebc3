"""Tune the weights of Spider's expert onward from those that it has, and write them.

    python -m bench.tune_spider ROUNDS [RATE [SEED]]

Each round nudges every weight at random, plays deals with the nudge and with its opposite, and
steps toward the better (SPSA). Its deals are named "tune-...", which the arena's never are.
"""

import sys
from collections.abc import Iterator
from functools import partial
from random import Random

from bench.spider import follow, is_won
from games.catalog.spider.expert import Budget, advise
from games.catalog.spider.state import RUNS
from games.catalog.spider.weights import FILE, Tuning, Weights, tuned

BUDGET = Budget(200, 1200)
FACE_DOWN = 44
MEMORY = 1250  # the rounds that the result is a mean of, since the last one alone is noisy
# Each is about as much as makes a difference to the play.
NUDGES = Weights(
    *(30, 40, 30, 30, 5, 3, 40, 3, 40, 15, 2, 25, 3, 3, 40, 15),
    *(5, 15, 2, 80, 50, 30, 15, 60, 30, 40, 30, 35, 1, 12, 35, 15),
)


def as_tuning(values: list[float]) -> Tuning:
    whole = [round(value) for value in values]
    return {name: whole[3 * n : 3 * n + 3] for n, name in enumerate(Weights._fields)}


def nudge(rng: Random) -> Iterator[float]:
    """A weight's values for a full stock and for an empty one mostly move together."""
    for size in NUDGES:
        both, apart, dealing = (size * rng.choice((-1, 1)) for _ in range(3))
        yield from (0.7 * both + 0.5 * apart, 0.7 * both - 0.5 * apart, 0.7 * dealing)


def merit(values: list[float], suits: int, seed: str) -> float:
    """Runs and cards turned up count too, since a win alone says little."""
    options = {"suits": suits, "auto_remove": True, "layout": None}
    end = follow(partial(advise, tuning=as_tuning(values), budget=BUDGET), options, seed)
    turned = 1 - sum(len(column.down) for column in end.columns) / FACE_DOWN
    return 0.5 * is_won(end) + 0.25 * len(end.removed) / RUNS + 0.75 * turned


def tune(rounds: str, rate: str = "0.015", name: str = "1") -> None:
    now = [float(value) for weight in Weights._fields for value in tuned()[weight]]
    mean, rng = now, Random(name)
    for done in range(1, int(rounds) + 1):
        step, seed = list(nudge(rng)), f"tune-{name}-{done}"
        gain = sum(
            merit(moved(now, step, 1), suits, seed) - merit(moved(now, step, -1), suits, seed)
            for suits in (1, 2, 4)
        )
        now = moved(now, step, float(rate) * gain)
        mean = moved(mean, moved(now, mean, -1), 1 / min(done, MEMORY))
    rows = (f'  "{weight}": {values}' for weight, values in as_tuning(mean).items())
    FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n")


def moved(values: list[float], step: list[float], times: float) -> list[float]:
    return [value + times * each for value, each in zip(values, step, strict=True)]


if __name__ == "__main__":
    tune(*sys.argv[1:])

"""Tune Spite and Malice's `expert` by self-play, and write its weights.

    python bench/tune_spite.py PRESET [ROUNDS [GAMES]]

It learns to foretell the pay-off cards that a position gains on the other player, by least-squares
temporal differences, LSTD(lambda). Its deals are named "tune-...", which the arena's never are.
"""

import json
import sys
from functools import partial
from itertools import pairwise
from multiprocessing import Pool
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from common.values import Json
from games.catalog import GAMES
from games.catalog.spite_and_malice.expert import judge, lines
from games.catalog.spite_and_malice.expert.judge import FEATURES, STOPS, Judge, Weights, stop_of
from games.catalog.spite_and_malice.expert.player import candidates
from games.engine.options import read_options
from games.engine.rules import Sight

RULES = GAMES["spite_and_malice"]
FILE = Path(judge.__file__).with_name("weights.json")
SIZE = len(STOPS) * len(FEATURES)
DISCOUNT, LAMBDA = 0.94, 0.5  # the first is for each of a player's turns
WHIM = 0.04  # added to each line's worth, so that it also learns what the second best is worth
MEMORY = 0.8  # the share of the earlier rounds that each round keeps
RIDGE = 10


def play(options: Json, weights: Weights, seed: str) -> tuple[Any, Any, int | None]:
    """Give one game's share of the equations. Half the games are against `normal`, as a gauge."""
    rng, state = Random(seed), RULES.start(options, 2, seed).state
    normal = rng.choice([None, None, 0, 1])
    seen: list[list[tuple[Any, int, bool]]] = [[], []]
    while not state.result:
        seat, view = state.seat, RULES.view(state, state.seat)
        if seat == normal:
            sight = Sight(seat, options, view, RULES.legal_moves(state, seat), lambda _: [])
            moves = [str(RULES.bots["normal"](sight, rng))]
        else:
            mind = Judge(state.house, view, seat, weights)
            found = candidates(mind, lines.Line.start(state.house, view, seat))
            line = max(found, key=lambda each: mind.worth(each) + rng.gauss(0, WHIM))
            moves = lines.spelled(state.house, line, view["players"][seat]["hand"])
        for move in moves:
            state = RULES.apply(state, seat, move).state
        if seat != normal:
            features = np.zeros((len(STOPS), len(FEATURES)))
            features[STOPS.index(stop_of(line))] = mind.features(line)
            left = RULES.race(state)
            seen[seat].append(
                (features.ravel(), left[1 - seat] - left[seat], stop_of(line) == "end")
            )
    traces, changes, gains = [], [], []
    for history in seen:
        trace = np.zeros(SIZE)
        for (features, lead, ends), (following, next_lead, _) in pairwise(history):
            discount, trace = DISCOUNT if ends else 1, trace + features
            traces.append(trace)
            changes.append(features - discount * following)
            gains.append(next_lead - lead)
            trace = trace * discount * LAMBDA
    won = None if normal is None else state.result.winners == (1 - normal,)
    return np.array(traces).T @ np.array(changes), np.array(traces).T @ np.array(gains), won


def main(preset: str, rounds: int = 4, games: int = 700) -> None:
    options = read_options(RULES, {"rules": preset}, 2)
    order = options["side_order"]
    weights = np.array([judge.tuned()[order][stop] for stop in STOPS]).ravel()
    left, right = np.zeros((SIZE, SIZE)), np.zeros(SIZE)
    for number in range(rounds):
        by_stop = dict(zip(STOPS, weights.reshape(len(STOPS), -1).tolist(), strict=True))
        seeds = [f"tune-{weights.sum()}-{game}" for game in range(games)]
        left, right, gauge = left * MEMORY, right * MEMORY, []
        with Pool() as pool:
            for more_left, more_right, won in pool.imap(partial(play, options, by_stop), seeds, 5):
                left, right = left + more_left, right + more_right
                gauge += [] if won is None else [won]
        weights = np.linalg.solve(left + RIDGE * np.eye(SIZE), right + RIDGE * weights)
        print(f"round {number + 1}: won {np.mean(gauge):.0%} of {len(gauge)}", flush=True)
        write(order, weights.reshape(len(STOPS), -1).T.round(4).tolist())


def write(order: str, rows: list[list[float]]) -> None:
    kept = json.loads(FILE.read_text()) | {order: dict(zip(FEATURES, rows, strict=True))}
    text = json.dumps(kept, separators=(", ", ": "))
    FILE.write_text(
        text.replace("], ", "],\n  ").replace("}, ", "},\n").replace(": {", ": {\n  ") + "\n"
    )


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))

"""The chance of winning: a network with one hidden layer. bench/train_spite.py writes its weights.

The network gives an *edge*: what a position is worth beyond the count of the pay-off piles, in
pay-off cards. Its sums are of integers. The rest uses only operations that IEEE 754 rounds in one
way, so every machine gives the same chance to the last bit.
"""

import json
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from math import sqrt
from struct import Struct

from common.values import Json

ONE = 1024  # a weight of 1, as it is stored

# All the hidden units are summed at once, as the lanes of one long integer.
_LANE_BITS = 32
_ZERO = 1 << _LANE_BITS - 1  # a lane counts from here, so that none borrows from the next


class Model:
    def __init__(self, weights: Json) -> None:
        rows = weights["rows"].items()
        self._rows = defaultdict(int, {int(name): _packed(row) for name, row in rows})
        self._outputs: list[list[int]] = weights["outputs"]
        self._per_card, self._at_least = weights["per_card"], weights["at_least"]
        width = len(self._outputs[0])
        self._zeros, self._lanes = _packed([_ZERO] * width), Struct(f"<{width}I")

    def total(self, inputs: Iterable[int]) -> int:
        """Sum some inputs' weights. The totals of a position's parts add up to its own."""
        return sum(map(self._rows.__getitem__, inputs))

    def chance(self, total: int, stage: int, left: int, their_left: int) -> float:
        lanes = self._lanes.unpack((total + self._zeros).to_bytes(self._lanes.size, "little"))
        units = zip(lanes, self._outputs[stage], strict=True)
        edge = sum([(lane - _ZERO) * weight for lane, weight in units if lane > _ZERO]) / ONE**2
        # A lead counts for less when there is further to go.
        doubt = sqrt(self._per_card * (left + their_left) + self._at_least)
        return _logistic((their_left - left + edge) / doubt)


@cache
def trained(family: bool) -> Model:
    name = "family.json" if family else "classic.json"
    return Model(json.loads(files(__package__).joinpath(name).read_bytes()))


def _packed(row: Iterable[int]) -> int:
    return sum(weight << _LANE_BITS * lane for lane, weight in enumerate(row))


def _logistic(logit: float) -> float:
    """Squaring stands in for `exp`, whose last bit depends on the machine."""
    bounded = max(-20.0, min(20.0, logit))
    odds = (128 + bounded) / (128 - bounded)
    for _ in range(6):
        odds *= odds
    return odds / (1 + odds)

"""The chance of winning a showdown, against a sample of the hands that the others might hold."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate, combinations
from math import prod
from random import Random
from typing import NamedTuple

from games.catalog.spit_in_the_ocean import ranking
from games.catalog.spit_in_the_ocean.moves import MOST_DRAWN
from games.catalog.spit_in_the_ocean.ranking import FOUR, STRAIGHT, Value
from games.catalog.spit_in_the_ocean.state import HAND_SIZE
from games.engine.cards import DECK, Card, Pile

# The budget of work, which keeps thinking quick and repeatable.
_THEIR_HANDS = 300
_PAIRS_DRAWN = 100
_ODD_DRAW = 0.1  # the weight of a hand that would usually draw another number of cards

_values: dict[tuple[str, bool], Value] = {}  # there are only a few thousand


class Rival(NamedTuple):
    drew: int | None
    keenness: float  # their hand is taken for the best of this many


def plain_discards(cards: Sequence[Card], value: Value) -> list[Card]:
    """Keep what is made, and give up the lowest of the rest. `cards` has no wilds."""
    if value.kind >= STRAIGHT and value.kind != FOUR:
        return []
    ranks = [ranking.high(card) for card in cards]
    loose = [
        card
        for card, rank in zip(cards, ranks, strict=True)
        if ranks.count(rank) == 1 and rank != value.ranks[0]
    ]
    return sorted(loose, key=ranking.high)[:MOST_DRAWN]


class Odds:
    def __init__(self, hand: Sequence[Card], spit: Card, rng: Random) -> None:
        self._hand, self._spit = tuple(hand), spit
        unseen = [card for card in DECK if card != spit and card not in hand]
        theirs = (rng.sample(unseen, HAND_SIZE + MOST_DRAWN) for _ in range(_THEIR_HANDS))
        self._theirs = sorted(self._played_out(cards) for cards in theirs)
        self._finals = [final for final, _ in self._theirs]
        pairs = [tuple(rng.sample(unseen, 2)) for _ in range(_PAIRS_DRAWN)]
        self._fresh: list[list[Pile]] = [[()], [(card,) for card in unseen], pairs]

    def draws(self, most: int) -> dict[Pile, list[Value]]:
        """Give each choice of discards, with what my hand might then become."""
        counts = range(most + 1)
        return {gone: self._after(gone) for n in counts for gone in combinations(self._hand, n)}

    def _after(self, gone: Pile) -> list[Value]:
        kept = tuple(card for card in self._hand if card not in gone)
        return [self._value(kept + fresh) for fresh in self._fresh[len(gone)]]

    def equity(self, mine: Sequence[Value], rivals: Sequence[Rival]) -> float:
        ranges = [self._range(rival) for rival in rivals]
        shares = []
        for value in mine:
            below, upto = bisect_left(self._finals, value), bisect_right(self._finals, value)
            shares.append(prod((each[below] + each[upto]) / 2 / each[-1] for each in ranges))
        return sum(shares) / len(shares)

    def _range(self, rival: Rival) -> list[float]:
        """Give the running total of the sampled hands' weights, from the worst."""
        weights = (
            (place / _THEIR_HANDS) ** (rival.keenness - 1)
            * (1 if rival.drew in (None, drew) else _ODD_DRAW)
            for place, (_, drew) in enumerate(self._theirs, 1)
        )
        return [0, *accumulate(weights)]

    def _played_out(self, cards: list[Card]) -> tuple[Value, int]:
        hand = cards[:HAND_SIZE]
        gone = plain_discards(ranking.naturals(hand, self._spit), self._value(hand))
        kept = [card for card in hand if card not in gone]
        return self._value(kept + cards[HAND_SIZE : HAND_SIZE + len(gone)]), len(gone)

    def _value(self, hand: Sequence[Card]) -> Value:
        cards = sorted(ranking.naturals(hand, self._spit))
        text = "".join(cards)
        if (key := (text[::2], len(set(text[1::2])) == 1)) not in _values:
            _values[key] = ranking.value(cards)
        return _values[key]

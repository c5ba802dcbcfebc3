"""What five cards are worth, with wilds."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from games.engine.cards import RANK, Card

HIGH_CARD, PAIR, TWO_PAIRS, THREE, STRAIGHT, FLUSH, FULL_HOUSE, FOUR, STRAIGHT_FLUSH, FIVE = range(
    10
)
ACE = 14

_SHAPES = {
    (5,): FIVE,
    (4, 1): FOUR,
    (3, 2): FULL_HOUSE,
    (3, 1): THREE,
    (2, 2): TWO_PAIRS,
    (2, 1): PAIR,
}
_RANKS = "two three four five six seven eight nine ten jack queen king ace".split()  # noqa: SIM905
_NAMES = {
    HIGH_CARD: "{one} high",
    PAIR: "a pair of {many}",
    TWO_PAIRS: "{many} and {others}",
    THREE: "three {many}",
    STRAIGHT: "a straight to the {one}",
    FLUSH: "a flush, {one} high",
    FULL_HOUSE: "a full house, {many} over {others}",
    FOUR: "four {many}",
    STRAIGHT_FLUSH: "a straight flush to the {one}",
    FIVE: "five {many}",
}


class Value(NamedTuple):
    """Compares as the hands do."""

    kind: int
    ranks: tuple[int, ...]  # in the order that breaks ties


def high(card: Card) -> int:
    return ACE if RANK[card] == 1 else RANK[card]


def naturals(hand: Sequence[Card], spit: Card) -> list[Card]:
    return [card for card in hand if card[0] != spit[0]]


def value(cards: Sequence[Card]) -> Value:
    """Give the best hand that these cards make with as many wilds as bring them to five."""
    wilds = 5 - len(cards)
    groups = sorted(
        ((count, rank) for rank, count in Counter(map(high, cards)).items()), reverse=True
    )
    counts = (groups[0][0] + wilds, *(count for count, _ in groups[1:2]))
    ranks = tuple(rank for _, rank in groups)
    made = [Value(_SHAPES.get(counts, HIGH_CARD), ranks)]
    if len(ranks) == len(cards):
        suited = len({card[1] for card in cards}) == 1
        if suited:
            spare = [rank for rank in range(ACE, 1, -1) if rank not in ranks]  # no double ace
            made.append(Value(FLUSH, tuple(sorted([*ranks, *spare[:wilds]], reverse=True))))
        for top in range(5, ACE + 1):
            if all(top - 5 < rank <= top or (rank, top) == (ACE, 5) for rank in ranks):
                made.append(Value(STRAIGHT_FLUSH if suited else STRAIGHT, (top,)))
    return max(made)


def name(hand: Sequence[Card], spit: Card) -> str:
    """Say what four cards and the spit make, as in "four nines, one wild"."""
    cards = naturals(hand, spit)
    kind, ranks = value(cards)
    one, other = _RANKS[ranks[0] - 2], _RANKS[ranks[-1 if len(ranks) < 2 else 1] - 2]
    made = _NAMES[kind].format(one=one, many=_plural(one), others=_plural(other))
    return f"{made}, {('one', 'two', 'three', 'four')[4 - len(cards)]} wild"


def _plural(rank: str) -> str:
    return "sixes" if rank == "six" else f"{rank}s"

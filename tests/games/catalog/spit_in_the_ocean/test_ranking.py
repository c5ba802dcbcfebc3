from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest
from pokerkit import StandardHighHand

from games.catalog.spit_in_the_ocean import ranking
from games.engine.cards import DECK


def some_hands(size, count):
    """Half come from a few ranks or suits, or the rare hands would hardly come up."""
    rng = Random(size)
    packs = [
        DECK,
        DECK,
        DECK[:13],
        *([c for c in DECK if c[0] in ranks] for ranks in ("A2345", "TJQKA", "9K")),
    ]
    return [rng.sample(rng.choice(packs), size) for _ in range(count)]


def agree(hands, judge):
    verdicts = sorted((ranking.value(hand), judge(hand)) for hand in hands)
    for (ours, theirs), (our_next, their_next) in pairwise(verdicts):
        assert (ours < our_next, ours == our_next) == (theirs < their_next, theirs == their_next)


def test_natural_hands_rank_as_pokerkit_has_them():
    agree(some_hands(5, 6000), lambda hand: StandardHighHand("".join(hand)))


def try_every_substitute(cards):
    if len({card[0] for card in cards}) == 1:
        return 1, "23456789TJQKA".index(cards[0][0])  # the one hand for which a wild may copy
    spare = [card for card in DECK if card not in cards]
    hands = ("".join((*cards, *wilds)) for wilds in combinations(spare, 5 - len(cards)))
    return 0, max(map(StandardHighHand, hands))


@pytest.mark.long
def test_hands_with_wilds_rank_as_trying_every_substitute_has_them():
    hands = some_hands(4, 400) + some_hands(3, 30) + some_hands(2, 2) + some_hands(1, 3)
    agree(hands, try_every_substitute)


@pytest.mark.long
def test_the_holdings_with_a_deuce_as_the_spit_have_the_known_frequencies():
    unseen = [card for card in DECK if card != "2c"]
    kinds = Counter(
        ranking.value(ranking.naturals(hand, "2c")).kind for hand in combinations(unseen, 4)
    )
    assert [kinds[kind] for kind in range(9, -1, -1)] == [
        420,
        1288,
        14292,
        2376,
        3824,
        18468,
        93060,
        0,
        116172,
        0,
    ]


@pytest.mark.parametrize(
    ("hand", "name"),
    [
        ("9c 9d 9h Ks", "four nines, one wild"),
        ("6c 6d 2h 2s", "five sixes, three wild"),
        ("Ac 3d 4h 5s", "a straight to the five, one wild"),
        ("Jh Qh 2s 2d", "a straight flush to the ace, three wild"),
        ("Ah 9h 7h 3h", "a flush, ace high, one wild"),
        ("4c 4d Qh Qs", "a full house, queens over fours, one wild"),
        ("Kc 9d 7h 3s", "a pair of kings, one wild"),
    ],
)
def test_a_hand_is_named_in_words(hand, name):
    assert ranking.name(hand.split(), "2c") == name

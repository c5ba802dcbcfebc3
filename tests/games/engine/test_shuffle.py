import pytest

from games.engine.cards import DECK
from games.engine.shuffle import shuffled


@pytest.mark.parametrize(
    ("cards", "top"), [(DECK, "Ad 6d 5h 4c Th 9s Ks 9c"), (DECK * 2, "7c Tc 3d 2c 5d 4h 7h Jd")]
)
def test_a_shuffle_depends_on_the_seed_alone(cards, top):
    assert shuffled(cards, "demo", 0)[:8] == tuple(top.split())
    assert shuffled(reversed(cards), "demo", 0) == shuffled(cards, "demo", 0)
    assert shuffled(cards, "demo", 1) != shuffled(cards, "demo", 0)

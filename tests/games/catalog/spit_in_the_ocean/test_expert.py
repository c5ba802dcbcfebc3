from random import Random

import pytest

from games.catalog.spit_in_the_ocean.equity import Odds, Rival
from games.engine.autoplay import choose
from games.engine.cards import DECK
from tests.games.catalog.spit_in_the_ocean.test_hands import (
    BEST,
    GOOD,
    POOR,
    POOR_TOO,
    SPIT,
    betting,
    play,
)

HOPELESS = "Tc 8d 5h 3s"


def advice(table, secret="0"):
    return choose(table._replace(secret=secret), table.turn.seat, SPIT.bots["expert"], None)


def seated(hand, moves="", **options):
    return play(betting((99, hand), (99, GOOD), (99, POOR_TOO), **options), moves)


def test_it_bets_a_strong_hand_and_checks_a_weak_one():
    assert [advice(seated(hand)).moves for hand in (BEST, HOPELESS)] == [["bet"], ["check"]]


def test_it_calls_or_folds_by_the_price():
    dear, cheap = (
        advice(seated(POOR, "check bet call", **stakes))
        for stakes in ({}, {"ante": 50, "small_bet": 1})
    )
    assert (dear.moves, cheap.moves) == (["fold"], ["call"])
    assert "calling 10 for a pot of 23 needs 30%" in dear.reason


@pytest.mark.parametrize(
    ("hand", "draw"),
    [("2d 9c 9h 4s", "draw 4s"), ("9c 9h 3d 5s", "draw 3d 5s"), ("5h 6h 7h 8h", "draw")],
)
def test_it_keeps_wilds_and_made_hands_in_the_draw(hand, draw):
    assert advice(seated(hand, "check check check")).moves == [draw]


def test_it_bluffs_now_and_then():
    table = seated(HOPELESS, "check fold check draw draw")
    moves = [advice(table, str(secret)).moves[0] for secret in range(40)]
    assert 3 < moves.count("bet") < 20


def test_the_chances_of_three_players_who_have_shown_nothing_add_up_to_one():
    rng, chances = Random(0), []
    for _ in range(150):
        spit, *hand = rng.sample(DECK, 5)
        odds = Odds(hand, spit, rng)
        chances.append(
            max(odds.equity(each, [Rival(None, 1)] * 2) for each in odds.draws(2).values())
        )
    assert sum(chances) / len(chances) == pytest.approx(1 / 3, abs=0.06)

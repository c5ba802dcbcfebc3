from random import Random

import pytest

from games.arena.match import Match
from games.arena.match import play as play_game
from games.engine.options import read_options
from games.engine.rules import Sight
from tests.games.catalog.spite_and_malice.positions import legal, play, player, position
from tests.support.tables import SPITE


def turn(level, *players, **setup):
    state, moves = position(*players, **setup), []
    while state.seat == 0 and not state.result:
        sight = Sight(0, read_options(SPITE, {}, 2), SPITE.view(state, 0), legal(state), None)
        moves.append(SPITE.bots[level](sight, Random(0)))
        state = play(state, moves[-1])
    return moves


def test_easy_plays_its_payoff_card_first_and_then_whatever_fits():
    moves = turn("easy", player("5h 6h 9c", "Qs 5d"), heights=[4])
    assert moves[:2] == ["play payoff c1", "play 6h c1"]


def test_normal_finds_a_route_through_its_hand_and_side_piles():
    moves = turn("normal", player("3h Kd Jc", "7d", side="6s 4s"), heights=[2])
    assert moves == ["play 3h c1", "play s1 c1", "play Kd c1", "play s1 c1", "play payoff c1"]


def test_normal_spends_no_wild_where_the_real_card_will_do():
    assert turn("normal", player("Kd 3h 9c", "4d"), heights=[2]) == ["play 3h c1", "play payoff c1"]


def test_normal_keeps_a_wild_that_would_gain_nothing():
    assert not any("Kd" in move for move in turn("normal", player("Kd 9c 9d"), heights=[2]))


@pytest.mark.parametrize(("rival_needs", "plays"), [("4s", False), ("Qs", True)])
def test_normal_does_not_feed_the_opponent(rival_needs, plays):
    moves = turn("normal", player("3h 9c 9d"), player(payoff=rival_needs), heights=[2])
    assert ("play 3h c1" in moves) == plays


def test_normal_keeps_its_side_piles_in_order():
    assert turn("normal", player("8c", side="4d | 9d | Qd | 5d")) == ["discard 8c s2"]


@pytest.mark.parametrize("preset", ["classic", "family"])
@pytest.mark.long
def test_normal_beats_easy(preset):
    options = read_options(SPITE, {"rules": preset}, 2)
    match = Match(SPITE.name, ["normal", "easy"], options, "suite", 1)
    assert sum(play_game(match, number).winners == [0] for number in range(60)) >= 51

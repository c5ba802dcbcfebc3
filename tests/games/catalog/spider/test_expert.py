from random import Random

import pytest

from games.arena.match import play
from games.arena.run import read_match
from games.engine import commands
from games.engine.autoplay import choose
from tests.games.catalog.spider.kit import rearrange
from tests.games.catalog.spider.test_rules import KING_TO_TWO, SPIDER, table
from tests.support.tables import NOON, deal


def advice(*columns, **more):
    laid = table(*columns, **more)
    laid = laid._replace(options=laid.options | {"auto_remove": laid.state.auto_remove})
    return choose(laid, 0, SPIDER.bots["expert"], None)


def test_it_turns_a_card_up_and_stops_there():
    assert advice("Ks Ks/8c") == (["move c1 c2 1"], "This turns up a card.")


def test_it_prefers_a_card_of_the_same_suit():
    assert advice("Ks Ks/8h", "9c", "9h").moves == ["move c1 c3 1"]


def test_it_clears_the_way_to_a_card_that_is_buried():
    moves = advice("Ks/4c 8c", "5c", "9c", filler="Kd").moves
    assert moves == ["move c1 c3 1", "move c1 c2 1"]


def test_it_fills_a_gap_before_it_deals():
    moves = advice("", "Kd Kd", filler="Kd").moves
    assert moves == ["move c2 c1 1", "deal"]


@pytest.mark.parametrize(("auto_remove", "then"), [(True, []), (False, ["remove c1"])])
def test_it_finishes_the_last_run(auto_remove, then):
    last = {"filler": "", "stock": "", "removed": ("s",) * 7, "auto_remove": auto_remove}
    assert advice(KING_TO_TWO, "As", **last).moves == ["move c2 c1 1", *then]


def test_it_removes_no_run_after_a_new_card():
    assert advice(KING_TO_TWO, "Kd/As", filler="Kd", auto_remove=False).moves == ["move c2 c1 1"]


def test_it_says_so_when_only_useless_moves_are_left():
    assert advice("Ks/9c 8c", "Ks/9c", filler="Ks/Kd", stock="").moves == []


@pytest.mark.parametrize("options", ['{"suits": 1}', '{"suits": 1, "auto_remove": false}'])
@pytest.mark.long
def test_it_wins_most_deals_of_one_suit(options):
    outcomes = [play(read_match("spider", ["expert"], options, "suite", 1), n) for n in range(6)]
    assert [outcome.faults for outcome in outcomes] == [{}] * 6
    assert sum(outcome.winners == [0] for outcome in outcomes) >= 4


@pytest.mark.long
def test_its_hints_never_come_round_again_or_depend_on_a_hidden_card():
    now, seen, rng = deal(SPIDER, 1, suits=4), set(), Random(0)
    while not now.result and (hint := choose(now, 0, SPIDER.bots["expert"], None)).moves:
        assert now.state.columns not in seen
        seen.add(now.state.columns)
        twin = now._replace(state=rearrange(now.state, 0, rng))
        assert choose(twin, 0, SPIDER.bots["expert"], None) == hint
        now = commands.move(now, 0, hint.moves, NOON)
    assert not now.state.stock

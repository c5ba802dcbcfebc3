import pytest

from games.engine.cards import DECK, RANKS
from games.engine.options import read_options
from games.engine.rules import Result
from tests.games.catalog.spite_and_malice.positions import legal, play, player, position
from tests.support.tables import SPITE, deal

BLOCKED_SIDE = "3c | 3d | 3h | 3s"  # takes nothing above a three, if side piles descend
HIGH_HAND = "9c 9d 9h 9s Tc"


def test_a_house_rule_leaves_the_rest_to_the_preset():
    assert read_options(SPITE, {"rules": "family", "forced": ["2", "A"], "payoff_size": 12}, 2) == {
        "rules": "family",
        "payoff_size": 12,
        "center_stacks": 8,
        "wild_not_as": ["A", "2"],
        "forced": ["A", "2"],
        "side_order": "descending",
        "recycle": "when_empty",
        "on_blocked": "fewest",
    }


@pytest.mark.parametrize(("options", "stacks"), [({}, 4), ({"center_stacks": 1}, 1)])
def test_center_stacks_are_one_more_than_the_seats_unless_set(options, stacks):
    assert len(deal(seats=3, **options).view(0)["center"]) == stacks


@pytest.mark.parametrize(
    ("barred", "stacks"), [([], "c1 c2 c3"), (["A"], "c2 c3"), (["2"], "c1 c3"), (["A", "2"], "c3")]
)
def test_a_wild_stands_for_any_rank_that_is_not_barred(barred, stacks):
    state = position(player("Kd 9c"), heights=[0, 1, 2], wild_not_as=barred)
    assert legal(state, "play") == [f"play Kd {stack}" for stack in stacks.split()]


@pytest.mark.parametrize(
    "holder", [player("2c 9c"), player(payoff="Qs 2c"), player(side="9h 2c")], ids=str
)
@pytest.mark.parametrize(("forced", "must"), [([], False), (["A"], False), (["2"], True)])
def test_a_forced_card_that_fits_holds_up_the_turn_wherever_it_lies(holder, forced, must):
    assert (legal(position(holder, heights=[1], forced=forced), "discard") == []) == must


def test_a_forced_card_that_fits_nowhere_can_be_discarded():
    assert "discard 2c s1" in legal(position(player("2c 9c"), forced=["A", "2"]))


def test_a_wild_is_never_forced():
    assert "discard Kd s1" in legal(position(player("Kd"), forced=["A", "2"]))


@pytest.mark.parametrize(
    ("pile", "options", "takes"),
    [
        ("", {}, "A23456789TJQK*"),
        ("7d", {}, "67*"),
        ("7d Jk", {}, "567*"),
        ("7d Jk Jk", {}, "4567*"),
        ("Jk", {}, "23456789TJQK*"),
        ("3d Jk", {}, "23*"),
        ("2d", {}, "A2"),
        ("2d", {"wild_not_as": []}, "A2*"),
        ("Ad", {}, "A"),
    ],
)
def test_what_a_descending_side_pile_takes(pile, options, takes):
    def fits(card):
        state = position(player(card, side=pile), rules="family", forced=[], **options)
        return f"discard {card} s1" in legal(state)

    assert "".join(rank for rank in RANKS if fits(f"{rank}c")) + "*" * fits("Jk") == takes


def test_a_seat_must_discard_even_if_only_a_wild_fits():
    state = position(player("9c Kd", side=BLOCKED_SIDE), side_order="descending")
    assert "pass" not in legal(state)
    assert legal(state, "discard") == [f"discard Kd s{pile}" for pile in "1234"]


def test_a_full_stack_recycled_at_once_goes_into_the_stock():
    state = position(player("Kd 9c"), heights=[12], stock="5s", rules="family", recycle="at_once")
    state = play(state, "play Kd c1")
    assert (state.center[0], sorted(state.stock)) == ((), sorted([*DECK[:12], "Kd", "5s"]))


def test_a_full_stack_set_aside_comes_back_when_the_stock_runs_out():
    state = play(
        position(player("Qd 9c"), heights=[11], stock="5s", recycle="when_empty"), "play Qd c1"
    )
    assert (state.stock, len(state.set_aside)) == (("5s",), 12)
    state = play(state, "discard 9c s1")
    assert "5s" in state.players[1].hand
    assert (len(state.players[1].hand), len(state.stock), state.set_aside) == (5, 10, ())


@pytest.mark.parametrize(("on_blocked", "winners"), [("fewest", (1,)), ("draw", ())])
def test_a_classic_game_ends_when_all_are_stuck(on_blocked, winners):
    players = player(HIGH_HAND, side=BLOCKED_SIDE), player(HIGH_HAND, "Qs", BLOCKED_SIDE)
    state = play(position(*players, side_order="descending", on_blocked=on_blocked), "pass")
    assert [seat["stuck"] for seat in SPITE.view(state, None)["players"]] == [True, False]
    assert play(state, "pass").result == Result(winners, "blocked")


def test_a_pass_with_a_short_hand_and_cards_to_draw_is_not_stuck():
    assert play(position(player("9c", side=BLOCKED_SIDE), rules="family"), "pass").stuck == ()


@pytest.mark.parametrize(("rules", "reason"), [("classic", "blocked"), ("family", "stalled")])
def test_stalling_comes_after_blocking_and_before_a_redeal(rules, reason):
    stuck = player(HIGH_HAND, side=BLOCKED_SIDE)
    state = position(stuck, stuck, state={"idle_turns": 198}, rules=rules, side_order="descending")
    assert play(state, "pass", "pass").result == Result((), reason)


def test_the_turn_skips_a_seat_that_has_left_and_its_cards_stay_out():
    state = SPITE.leave(position(player(), player(), player()), 1, "resigned").state
    state = play(state, "discard 9c s1")
    assert (state.seat, state.result, state.players[1]) == (2, None, player())


def test_a_seat_that_has_left_cannot_win_a_blocked_game():
    start = position(player(""), player("", "Qs"), player("", "Qs Qh Qd"), stock="")
    state = SPITE.leave(play(start, "pass"), 1, "resigned").state
    assert (state.seat, state.stuck) == (2, ())
    assert play(state, "pass", "pass").result == Result((0,), "blocked")

import hashlib

import pytest

from games.catalog import GAMES
from games.engine import commands
from games.engine.autoplay import play_turn
from games.engine.cards import DECK
from games.engine.clock import Clock
from games.engine.outbound import Viewer
from games.engine.rules import Result
from games.engine.shuffle import shuffled
from tests.support.tables import NOON, SEED, deal, later, refusal, ring

SPIT = GAMES["spit_in_the_ocean"]
# With the 2c as the spit: four nines, three jacks, and two pairs of aces that tie.
BEST, GOOD, POOR, POOR_TOO = "9c 9d 9h Ks", "Jc Jd 4h 7s", "Ac 8d 6h 3s", "Ad 8h 6s 3c"


def betting(*seats, **options):
    """Each seat is its chips after the ante and its hand. Seat 0 is first to act."""
    table = ring(deal(SPIT, len(seats), **{"hands": 1, "small_bet": 10, **options}), 4)
    players = tuple(
        player._replace(chips=chips, hand=tuple(sorted(hand.split(), key=DECK.index)))
        for player, (chips, hand) in zip(table.state.players, seats, strict=True)
    )
    state = table.state._replace(players=players, spit="2c", dealer=len(seats) - 1, seat=0)
    return table._replace(state=state, turn=SPIT.turn(state))


def play(table, moves):
    for move in moves.split():
        table = commands.move(table, table.turn.seat, [move], NOON)
    return table


def costs(table):
    return table.view(None)["costs"]


def chips(table):
    return [player.chips for player in table.state.players]


def test_four_rounds_are_dealt_a_second_apart_with_no_clock_and_then_the_spit():
    table, cards = deal(SPIT, 3, clock=Clock(60, "claim")), shuffled(DECK, SEED, 0)
    dealer = int(hashlib.sha256(f"{SEED}:dealer".encode()).hexdigest(), 16) % 3
    assert (sorted(table.timers.values()), table.deadline) == (
        [later(n) for n in (1, 2, 3, 4)],
        None,
    )
    table, first = ring(table, 4), (dealer + 1) % 3
    assert set(table.view(first)["players"][first]["hand"]) == set(cards[0:12:3])
    assert (table.state.spit, table.turn.seat, table.deadline) == (cards[12], first, later(64))


def test_the_first_to_say_spit_has_the_next_card_turned_and_the_deal_goes_on():
    table = commands.move(ring(deal(SPIT, 3)), 2, ["Spit!"], later(1.5))
    assert (table.state.spit, min(table.timers.values())) == (shuffled(DECK, SEED, 0)[3], later(2))
    assert "already face up" in refusal(commands.move, table, 1, ["spit"], later(1.6))[1]


RICH = [(100, BEST), (100, GOOD), (100, POOR)]


@pytest.mark.parametrize(
    ("before", "move", "sentence"),
    [
        ("", "call", "Nobody has bet, so you may check, bet or fold."),
        ("", "raise", "Nobody has bet, so you may check, bet or fold."),
        ("", "draw", "It is time to bet, not to draw."),
        ("bet", "check", "There is a bet, so you must call, raise or fold."),
        ("bet raise raise raise raise", "raise", "A round has at most a bet and four raises."),
        ("check check check", "fold", "It is time to draw."),
        ("check check check", "draw 9c 9d 9h", "You may replace two cards at most."),
        ("check check check", "draw 2c", "You can discard only cards that you hold."),
        ("", "bet 20", '"bet 20" is not a move.'),
    ],
)
def test_each_refusal_has_its_own_sentence(before, move, sentence):
    table = play(betting(*RICH), before)
    assert refusal(commands.move, table, table.turn.seat, [move], NOON)[1].startswith(sentence)


def test_a_check_raise_is_allowed():
    assert costs(play(betting(*RICH), "check bet call")) == {"call": 10, "raise": 20, "fold": 0}


def test_an_all_in_of_half_a_bet_counts_as_a_full_one():
    table = play(betting((100, BEST), (15, GOOD), (100, POOR)), "bet raise call")
    assert costs(table) == {"call": 5, "raise": 15, "fold": 0}


def test_a_smaller_all_in_may_be_completed_but_does_not_reopen_the_betting():
    table = play(betting((100, BEST), (14, GOOD), (100, POOR)), "bet raise")
    assert costs(table) == {"call": 14, "raise": 20, "fold": 0}
    assert costs(play(table, "call")) == {"call": 4, "fold": 0}


def test_nobody_raises_against_seats_with_no_chips_and_all_in_seats_still_draw():
    table = play(betting((10, BEST), (10, GOOD), (100, POOR)), "bet call")
    assert costs(table) == {"call": 10, "fold": 0}
    assert chips(play(table, "call draw draw draw")) == [33, 0, 90]


def test_each_side_pot_goes_to_the_best_hand_that_paid_into_it_and_uncalled_chips_go_back():
    table = play(betting((3, BEST), (7, GOOD), (100, POOR), (16, POOR_TOO)), "bet raise raise call")
    table = play(table, "draw draw draw draw")
    assert table.view(None)["last_hand"]["pots"] == [
        {"chips": 16, "winners": [0]},
        {"chips": 12, "winners": [1]},
        {"chips": 18, "winners": [2, 3]},
    ]
    assert chips(table) == [16, 12, 93, 9]


def test_an_odd_chip_goes_to_the_winner_nearest_the_dealers_left_and_ties_share_the_match():
    seats = (100, POOR), (100, POOR_TOO), (100, BEST)
    assert chips(play(betting(*seats), "check check fold draw draw check check")) == [102, 101, 100]
    table = play(betting(*seats, ante=2), "check check fold draw draw check check")
    assert table.result == Result((0, 1), "most_chips")


def test_an_uncontested_winner_does_not_show_and_the_outcome_stays_through_the_next_hand():
    table = ring(play(betting(*RICH, hands=2), "bet fold fold"), 4)
    view = table.view(1)
    assert (view["hand"], view["dealer"], view["last_hand"]["shown"]) == (2, 0, [])
    assert view["last_hand"]["pots"] == [{"chips": 3, "winners": [0]}]


def test_only_the_count_of_a_draw_is_public():
    table = commands.move(play(betting(*RICH), "check check check"), 0, ["DRAW K♠ 9c"], NOON)
    own, other = (Viewer(SPIT, seat, "ABC").event(table.unsaved[-1]) for seat in (0, 1))
    assert (own["data"]["move"], other["data"]["move"]) == ("draw 9c Ks", "draw")
    assert other["text"] == "A drew two cards. It is B's turn."


def test_a_leavers_bets_stay_and_a_pot_with_no_claimant_joins_the_one_below():
    table = play(betting((100, BEST), (4, GOOD), (4, POOR)), "bet call call")
    table = play(commands.resign(table, 0, NOON), "draw draw")
    assert (chips(table), table.result) == ([90, 21, 0], Result((1,), "most_chips"))


def test_the_deal_skips_a_seat_that_is_out():
    table = play(betting((4, POOR), (100, BEST), (100, GOOD), hands=3), "bet call fold draw draw")
    assert (table.state.dealer, table.state.still_in) == (1, [2, 1])


@pytest.mark.parametrize(
    ("before", "move"), [("", "check"), ("bet", "fold"), ("bet call call", "draw")]
)
def test_an_absent_seat_checks_or_else_folds_and_draws_nothing(before, move):
    table = play_turn(play(betting(*RICH), before), SPIT.stand_in, None, NOON, "system")
    assert table.unsaved[-1].data["move"] == move

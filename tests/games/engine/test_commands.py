import pytest

from games.engine import commands
from games.engine.rules import Result
from games.engine.table import MAX_EVENTS
from tests.games.catalog.spite_and_malice.positions import player, position
from tests.support.tables import NOON, TO_PAYOFF, deal, end_turn, later, refusal


def moved(*moves, table=None):
    return commands.move(table or deal(), 0, moves, NOON)


def test_each_move_of_a_request_is_an_event_in_its_listed_spelling():
    events = moved("PLAY A♠ C1", "play 2c c1").unsaved
    assert [(event.seq, event.data.get("move")) for event in events] == [
        (1, None),
        (2, "play As c1"),
        (3, "play 2c c1"),
    ]


@pytest.mark.parametrize("then", ["play payoff c1", "discard 8c s1", "nonsense"])
def test_nothing_may_follow_a_payoff_play_whether_it_would_be_legal_or_not(then):
    assert refusal(moved, *TO_PAYOFF, then)[0] == "reveals_cards"


@pytest.mark.parametrize(("stock", "reveals"), [("9s", True), ("", False)])
def test_emptying_the_hand_stops_a_request_only_if_a_card_is_drawn(stock, reveals):
    table = deal()._replace(state=position(player("Ah", side="2h"), stock=stock))
    if reveals:
        assert (
            refusal(commands.move, table, 0, ["play Ah c1", "play s1 c1"], NOON)[0]
            == "reveals_cards"
        )
    else:
        assert moved("play Ah c1", "play s1 c1", table=table).view(0)["center"][0] == ["Ah", "2h"]


def test_a_refusal_says_which_move_of_several_it_is_about():
    assert refusal(moved, "play As c1", "play As c2")[1] == (
        "As is not in your hand. That was move 2 of 2, and none was made."
    )


def test_nothing_may_follow_the_end_of_the_turn():
    assert refusal(moved, "discard 8c s1", "discard 9h s1") == (
        "not_your_turn",
        '"discard 8c s1" ends your turn, so no move can follow it.',
    )


def test_nothing_may_follow_the_winning_move():
    table = deal()._replace(state=position(player(payoff="Ah")))
    assert refusal(commands.move, table, 0, ["play payoff c1", "pass"], NOON)[0] == "not_your_turn"


def test_undo_takes_back_one_move_at_a_time():
    once = commands.undo(moved(*TO_PAYOFF[:2]), 0, NOON)
    twice = commands.undo(once, 0, NOON)
    assert (once.state, twice.state) == (moved(TO_PAYOFF[0]).state, deal().state)
    assert [event.data["seq"] for event in twice.unsaved[-2:]] == [3, 2]
    assert refusal(commands.undo, twice, 0, NOON)[0] == "cannot_undo"


def test_undo_stops_at_a_card_that_was_shown():
    assert "hidden card" in refusal(commands.undo, moved(*TO_PAYOFF), 0, NOON)[1]


@pytest.mark.parametrize(("seat", "why"), [(0, "turn has ended"), (1, "no move to take back")])
def test_undo_stops_at_the_end_of_the_turn(seat, why):
    assert why in refusal(commands.undo, end_turn(moved("play As c1")), seat, NOON)[1]


def test_undo_cannot_bring_back_a_seat_that_has_left():
    table = deal(seats=3)._replace(state=position(player("Ah 9c"), player(), player()))
    table = commands.move(
        table._replace(turn=table.rules.turn(table.state)), 0, ["play Ah c1"], NOON
    )
    assert table.undoable
    assert refusal(commands.undo, commands.resign(table, 2, NOON), 0, NOON)[0] == "cannot_undo"


def test_the_last_seat_left_wins():
    table = commands.resign(deal(seats=3), 0, NOON)
    assert table.result is None
    assert refusal(commands.resign, table, 0, NOON)[0] == "left_game"
    assert commands.resign(table, 2, NOON).result == Result((1,), "resigned")


def test_a_finished_game_is_final():
    table = commands.resign(moved("play As c1"), 1, NOON)
    for command in (commands.undo, commands.resign, commands.claim):
        assert refusal(command, table, 0, NOON) == ("game_over", "The game is over.")


def test_a_game_ends_stalled_at_the_last_event():
    table = moved("play As c1", table=deal()._replace(seq=MAX_EVENTS - 2))
    assert table.result is None
    assert commands.undo(table, 0, NOON).result == Result((), "stalled")


def test_time_never_goes_back_in_the_log():
    table = end_turn(end_turn(deal(), later(10.1239)), later(5))
    assert [event.at for event in table.unsaved[1:]] == [later(10.123)] * 2

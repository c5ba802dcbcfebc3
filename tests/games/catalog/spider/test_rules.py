import pytest

from games.catalog import GAMES
from games.catalog.spider.options import pack
from games.catalog.spider.state import Column, State
from games.engine import commands
from games.engine.cards import RANKS
from games.engine.rules import Result
from games.engine.shuffle import shuffled
from tests.support.tables import NOON, SEED, deal, refusal

SPIDER = GAMES["spider"]
KING_TO_TWO = " ".join(f"{rank}s" for rank in RANKS[:0:-1])
TEN = "As 2s 3s 4s 5s 6s 7s 8s 9s Ts"


def table(*columns, filler="9c", stock=TEN, auto_remove=True, removed=()):
    """Columns are written with their face-down cards before a slash."""
    written = [text.rpartition("/") for text in (*columns, *[filler] * (10 - len(columns)))]
    piles = tuple(Column(tuple(down.split()), tuple(up.split())) for down, _, up in written)
    return deal(SPIDER, 1)._replace(state=State(piles, tuple(stock.split()), auto_remove, removed))


def play(table, *moves):
    for move in moves:
        table = (
            commands.undo(table, 0, NOON)
            if move == "undo"
            else commands.move(table, 0, [move], NOON)
        )
    return table


@pytest.mark.parametrize(("suits", "letters"), [(1, "s"), (2, "hs"), (4, "cdhs")])
def test_the_deal_goes_across_the_columns_row_by_row(suits, letters):
    cards = shuffled([rank + suit for rank in RANKS for suit in letters] * (8 // suits), SEED, 0)
    start = deal(SPIDER, 1, suits=suits)
    tops = [*cards[50:54], *cards[44:50]]
    assert start.view(0)["columns"] == [[None] * (5 if n < 4 else 4) + [tops[n]] for n in range(10)]
    assert start.state.columns[1].down == (cards[1], cards[11], cards[21], cards[31], cards[41])
    assert [column[-1] for column in play(start, "deal").view(0)["columns"]] == list(cards[54:64])


def test_a_run_of_one_suit_goes_on_any_suit_and_the_card_under_it_turns_up():
    after = play(table("2d Qh / 7s 6s", "8h"), "move c1 c2 2")
    assert after.view(0)["columns"][:2] == [[None, "Qh"], ["8h", "7s", "6s"]]


@pytest.mark.parametrize(
    ("move", "sentence"),
    [
        ("move c1 c1 1", "Cards must move to another column."),
        ("move c5 c1 1", "c5 is empty."),
        ("move c1 c5 3", "c1 has only 2 face up."),
        ("move c1 c2 2", "The last 2 cards of c1 are not of one suit and in order."),
        ("move c1 c2 1", "6s does not fit c2, which needs a 7."),
        ("move c3 c2 1", "A king goes only into an empty column."),
        ("move c2 c4 1", "Nothing goes on the ace that ends c4."),
        ("move c1 c11 1", '"c11" is not a column. They are c1 to c10.'),
        ("deal", "Put a card in every empty column before you deal."),
        ("remove c1", "c1 does not end in a run of one suit from king to ace."),
        ("move c1 c2", '"move c1 c2" is not a move.'),
    ],
)
def test_each_refusal_has_its_own_sentence(move, sentence):
    code, said = refusal(play, table("8h / 7h 6s", "8h", "Kd", "Ad", ""), move)
    assert (code, said[: len(sentence)]) == ("illegal_move", sentence)


def test_an_empty_stock_cannot_be_dealt():
    assert refusal(play, table(stock=""), "deal")[1] == "The stock is empty."


def test_with_fewer_than_ten_cards_out_gaps_do_not_stop_a_deal():
    assert "deal" in table(*["9c"] * 9, "").legal_moves(0)


@pytest.mark.parametrize("move", ["move c2 c1 1", "deal"])
def test_a_finished_run_leaves_by_itself_after_a_move_or_a_deal(move):
    view = play(table(f"4d / {KING_TO_TWO}", "9c As"), move).view(0)
    assert (view["columns"][0], view["removed"], view["score"]) == (["4d"], ["s"], 599)


def test_without_auto_remove_a_run_waits_and_removing_it_is_free():
    waiting = play(table(KING_TO_TWO, "9c As", auto_remove=False), "move c2 c1 1")
    assert (waiting.view(0)["removed"], waiting.view(0)["score"]) == ([], 499)
    assert play(waiting, "remove c1").view(0)["score"] == 599


def test_undo_costs_a_point_and_takes_back_a_runs_hundred():
    start = table(KING_TO_TWO, "9c As")
    assert play(start, "move c2 c1 1", "undo").view(0) == start.view(0) | {"score": 498}


def test_undo_reaches_the_deal_and_past_a_hidden_card_marks_the_game_for_good():
    start = table("2d / 7s", "8h", "8d")
    seen = play(start, "move c1 c2 1", "move c2 c3 1", "undo")
    assert seen.view(0)["assisted"] is False
    again = play(seen, "undo", "move c2 c4 1", "undo")
    assert (again.view(0)["assisted"], again.state.columns) == (True, start.state.columns)


def test_a_request_still_stops_at_a_hidden_card():
    moves = ["move c1 c2 1", "deal"]
    assert refusal(commands.move, table("2d / 7s", "8h"), 0, moves, NOON)[0] == "reveals_cards"


def test_the_three_endings():
    last_run = table(KING_TO_TWO, "As", filler="", stock="", removed=("s",) * 7)
    assert play(last_run, "move c2 c1 1").result == Result((0,), "cleared")
    assert play(table(stock="9c " * 10), "deal").result == Result((), "blocked")
    assert commands.resign(table(), 0, NOON).result == Result((), "resigned")


LAYOUT = list(shuffled(pack(2), "layout", 0))


@pytest.mark.parametrize(
    "typed",
    [
        " ".join(LAYOUT),
        ",".join(LAYOUT).upper() + ",\r\n",
        "\ufeff" + ";\n".join(LAYOUT).replace("T", "10").replace("h", "♥\ufe0f").replace("s", "♠"),
        [card.lower().replace("t", "10") for card in LAYOUT],
    ],
    ids=["spaces", "commas", "symbols", "list"],
)
def test_a_layout_is_read_as_people_type_it_and_shows_its_own_suits(typed):
    start = deal(SPIDER, 1, layout=typed)
    assert (start.options["layout"], start.options["suits"]) == (LAYOUT, 2)
    assert start.state.stock == tuple(LAYOUT[54:])


@pytest.mark.parametrize(
    ("layout", "cause"),
    [
        (
            ["Kd", *pack(1)[1:-1]],
            "103 cards, and is not the 1-suit pack of 104. Missing: As, Ks. Too many: Kd.",
        ),
        ([*pack(1), "2s", "2s"], "Too many: 2s (2 times)."),
        (list(pack(4)), "That is a 4-suit layout, and the game is set to 1."),
        ("As 1s", 'Card 2 of the layout, "1s", is not a card.'),
        (["As", "Jk"], 'Card 2 of the layout, "Jk", is not a card.'),
        (7, "layout must be a list or text or null, not 7."),
    ],
)
def test_a_wrong_layout_is_refused_naming_the_cards(layout, cause):
    assert cause in refusal(lambda: deal(SPIDER, 1, suits=1, layout=layout))[1]

import pytest

from games.catalog import GAMES
from games.engine import commands
from games.engine.outbound import Viewer
from games.engine.rules import Cue, Result
from tests.support.tables import NOON, all_ready, deal, later, refusal, ring

SPOONS = GAMES["spoons"]


def dealt(seats=3, **options):
    return all_ready(deal(SPOONS, seats, **options))


def with_four(table, seat=0):
    player = table.state.players[seat]._replace(hand=("9c", "9d", "9h", "9s"))
    return table._replace(state=table.state.changing(seat, player))


def move(table, seat, text=None):
    return commands.move(table, seat, [text or table.legal_moves(seat)[0]], table.at)


def test_a_card_goes_round_to_the_left_and_the_last_seat_discards_it():
    table = dealt(13)
    dealer = table.state.dealer
    card, left, right = table.state.players[dealer].hand[0], (dealer + 1) % 13, (dealer - 1) % 13
    table = move(move(table, dealer), left)
    assert (table.state.stock, table.legal_moves(dealer)) == ((), [])
    assert move(table, left, "take").state.players[left].hand[-1] == card
    discard = table.state.players[right].hand[0]
    assert move(move(table, right), dealer, "take").state.players[dealer].hand[-1] == discard


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("grab", "You need four of a kind to take the first spoon."),
        ("take", "Pass a card first: a hand never holds five."),
        ("pass Jk", "Jk is not in your hand."),
        ("ready", '"ready" is not a move now.'),
    ],
)
def test_each_refusal_has_its_own_sentence(text, sentence):
    assert refusal(move, dealt(), 0, text)[1].startswith(sentence)


def test_nothing_but_the_count_of_spoons_tells_of_a_grab():
    before = with_four(dealt(4))
    after = move(before, 0, "grab")
    assert after.view(1) == before.view(1) | {"spoons": 2}
    event = Viewer(SPOONS, 1, "ABCD").event(after.unsaved[-1])
    assert (event["seat"], event["by"], event["text"]) == (None, None, "")
    assert event["data"] == {
        "move": None,
        "turn": None,
        "effects": [{"type": "grabbed", "seat": None}],
    }
    assert after.timers == before.timers
    assert refusal(move, after, 0, "grab")[1] == "You already have a spoon."
    assert "pass 9c" in after.legal_moves(0)


def lose_a_round(table):
    return move(move(with_four(table), 0, "grab"), 2, "grab")


def test_the_seat_without_a_spoon_loses_a_life_and_the_deal_moves_left():
    start = dealt(lives=2)
    between = lose_a_round(start)
    assert [player["lives"] for player in between.view(None)["players"]] == [2, 1, 2]
    assert (between.state.dealer, between.result) == ((start.state.dealer + 1) % 3, None)
    assert lose_a_round(all_ready(between)).result == Result((0, 2), "no_lives")


def test_between_rounds_a_seat_that_never_comes_forfeits_and_a_bot_never_does():
    table = move(lose_a_round(dealt(lives=2, bots=[None, None, "easy"])), 0, "ready")
    table = ring(table, 2)
    assert (table.result, table.at) == (Result((0, 2), "timeout"), later(600))


def test_between_rounds_a_seat_that_came_once_and_stays_away_forfeits_too():
    table = ring(move(lose_a_round(dealt(lives=2, bots=[None, None, "easy"])), 1, "ready"))
    table = ring(move(table, 0, "ready"), 2)
    assert (table.result, table.at) == (Result((0, 2), "timeout"), later(660))


def test_after_five_minutes_a_slow_seat_cannot_hold_the_cards_back():
    table = dealt()
    dealer = table.state.dealer
    while table.next_due <= later(300):
        table = ring(table).saved()
    table = move(table, dealer)
    waits = [due - table.at for key, due in table.timers.items() if f"idle {dealer}" in key]
    assert [wait.total_seconds() for wait in waits] == [2]


def test_the_last_grab_does_not_tell_who_has_no_spoon_by_its_refusal():
    table = move(with_four(dealt(lives=2)), 0, "grab")
    table = table._replace(state=table.state.changing(1, table.state.players[1]._replace(lives=1)))
    twin = table._replace(state=table.state._replace(grabbed=(1,)))
    assert len({refusal(commands.move, t, 2, ["grab", "take"], NOON) for t in (table, twin)}) == 1


def test_an_idle_seat_passes_its_newest_card_after_ten_seconds_and_then_each_second():
    table = dealt()
    seat, times = table.state.dealer, []
    newest = table.state.players[seat].hand[-1]
    while not table.result:
        table = ring(table)
        times += [(table.at, e) for e in table.unsaved[-1].data["effects"] if e.get("seat") == seat]
        table = table.saved()
    assert [at for at, _ in times[:5]] == [later(seconds) for seconds in (10, 20, 30, 31, 32)]
    assert times[0][1]["card"] == newest
    assert (table.result, table.at) == (Result((), "stalled"), later(600))  # nobody grabs for them


def test_a_bot_goes_on_passing_for_a_while_before_it_notices_a_missing_spoon():
    cues = move(with_four(dealt(bots=[None, None, "normal"])), 0, "grab").cues
    assert later(1) < cues[Cue(2, "grab", 1)] > cues[Cue(2, "pass", 0)]


def test_leaving_lets_all_the_others_win_unless_it_is_before_the_first_deal():
    assert commands.resign(dealt(), 1, NOON).result == Result((0, 2), "resigned")
    assert commands.resign(deal(SPOONS, 3), 1, NOON).result == Result((), "abandoned")

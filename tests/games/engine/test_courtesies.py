import pytest

from games.catalog import GAMES
from games.engine import commands
from games.engine.clock import Clock
from games.engine.courtesies import decline, extend, offer, resume
from games.engine.rules import Result
from tests.support.tables import NOON, deal, end_turn, later, refusal, told

CLOCK = Clock(60, "claim")


def paused(table, at):
    for seat in range(table.seats):
        table = offer(table, seat, "pause", at)
    return table


def test_a_draw_needs_every_seat():
    table = offer(offer(deal(seats=3), 2, "draw", NOON), 0, "draw", NOON)
    assert (table.result, table.offers) == (None, {"draw": {0, 2}})
    assert refusal(offer, table, 0, "draw", NOON)[0] == "cannot_draw"
    table = offer(table, 1, "draw", NOON)
    assert (table.result, table.offers, table.to_move) == (Result((), "agreed"), {}, [])
    assert told(table)[-1] == "bob accepted the draw. Nobody wins as a draw was agreed."


def test_a_draw_offer_outlasts_its_makers_turn_but_not_the_opponents():
    table = end_turn(offer(offer(deal(clock=CLOCK), 0, "draw", NOON), 0, "pause", NOON))
    assert set(table.offers) == {"draw", "pause"}
    assert set(end_turn(table).offers) == {"pause"}


def test_offers_lapse_when_a_seat_leaves():
    table = offer(offer(deal(seats=3), 0, "draw", NOON), 1, "draw", NOON)
    assert commands.resign(table, 2, NOON).offers == {}


def test_an_offer_can_be_declined_or_taken_back():
    table = offer(deal(), 0, "draw", NOON)
    assert told(decline(table, 1, "draw", NOON))[1:] == [
        "ann would like a draw.",
        "bob declined the draw.",
    ]
    table = decline(table, 0, "draw", NOON)
    assert told(table)[-1] == "ann no longer wants a draw."
    assert refusal(decline, table, 1, "draw", NOON) == ("cannot_draw", "No draw is on offer.")


@pytest.mark.parametrize(
    "table", [deal(bots=[None, "easy"]), deal(GAMES["spider"], 1), deal(GAMES["speed"])]
)
def test_there_is_no_draw_against_a_bot_alone_or_in_a_live_game(table):
    assert refusal(offer, table, 0, "draw", NOON)[0] == "cannot_draw"


def test_a_pause_keeps_the_time_that_was_left_and_any_seat_ends_it():
    table = offer(deal(clock=CLOCK), 0, "pause", later(10))
    assert table.deadline == later(60)
    table = offer(table, 1, "pause", later(45))
    assert (table.deadline, commands.timeout_due(table)) == (None, None)
    assert refusal(commands.claim, table, 1, later(999))[0] == "cannot_claim"
    for seat in (0, 1):
        assert resume(table, seat, later(1000)).deadline == later(1015)
    assert told(resume(table, 1, later(1000)))[-1] == "bob ended the pause."
    assert refusal(resume, deal(clock=CLOCK), 0, NOON)[0] == "not_paused"


def test_a_turn_that_begins_in_a_pause_has_all_its_time():
    table = end_turn(paused(deal(clock=CLOCK), later(45)), later(100))
    assert resume(table, 0, later(1000)).deadline == later(1060)


def test_bots_agree_to_a_pause():
    assert offer(deal(clock=CLOCK, bots=[None, "easy"]), 0, "pause", NOON).paused


def test_a_pause_does_not_lift_a_missed_deadline():
    table = offer(deal(clock=CLOCK), 1, "pause", NOON)
    assert "has run out" in refusal(offer, table, 0, "pause", later(60))[1]
    assert "no clock" in refusal(offer, deal(), 0, "pause", NOON)[1]


def test_a_gift_adds_to_the_time_left_and_only_an_opponent_gives_it():
    table = deal(clock=CLOCK)
    assert extend(table, 1, None, later(20)).deadline == later(120)
    assert told(extend(table, 1, 90, later(20)))[-1] == (
        "bob gave ann another 1 minute and 30 seconds."
    )
    assert refusal(extend, table, 0, 30, NOON)[0] == "cannot_extend"
    assert "60 days" in refusal(extend, table, 1, 60 * 86_400, NOON)[1]
    waiting = extend(paused(table, later(45)), 1, 5, later(500))
    assert resume(waiting, 0, later(1000)).deadline == later(1020)


def test_a_gift_to_a_late_seat_runs_from_now():
    table = extend(commands.time_out(deal(clock=CLOCK), later(60)), 1, 30, later(500))
    assert (table.late_seat, commands.timeout_due(table)) == (None, later(530))


def test_a_seat_cannot_fill_the_log_with_offers_and_gifts():
    table = deal(clock=CLOCK)
    for _ in range(5):
        table = extend(decline(offer(table, 1, "draw", NOON), 1, "draw", NOON), 1, 1, NOON)
    assert refusal(offer, table, 1, "draw", NOON)[0] == "too_many_offers"
    assert offer(offer(table, 0, "draw", NOON), 1, "draw", NOON).result
    assert offer(end_turn(table), 1, "draw", NOON).offers


def test_none_of_it_takes_away_an_undo():
    table = commands.move(deal(clock=CLOCK), 0, ["play As c1"], NOON)
    table = extend(paused(table, NOON), 1, None, NOON)
    assert commands.undo(table, 0, NOON).state == deal().state

from games.engine import commands
from games.engine.clock import Clock
from games.engine.rules import Result
from tests.support.tables import deal, end_turn, later, refusal


def miss(table):
    return commands.time_out(table, table.deadline)


def test_the_clock_starts_with_the_turn_and_plays_do_not_restart_it():
    table = commands.move(deal(clock=Clock(60, "claim")), 0, ["play As c1"], later(20))
    table = commands.undo(table, 0, later(30))
    assert table.deadline == later(60)
    assert end_turn(table, later(40)).deadline == later(100)


def test_a_timeout_is_neither_early_nor_doubled():
    table = deal(clock=Clock(60, "claim"))
    assert refusal(commands.time_out, table, later(59.999))[0] == "not_due"
    assert refusal(miss, miss(table))[0] == "not_due"


def test_a_late_seat_can_be_claimed_against_until_it_ends_its_turn():
    table = commands.move(miss(deal(clock=Clock(60, "claim"))), 0, ["play As c1"], later(70))
    assert commands.claim(table, 1, later(80)).result == Result((1,), "timeout")
    assert refusal(commands.claim, end_turn(table, later(80)), 0, later(81)) == (
        "cannot_claim",
        "Nobody is late: this turn lasts until 2027-01-01T12:02:20.000Z.",
    )


def test_a_claim_needs_a_clock_and_another_seat():
    assert "No clock" in refusal(commands.claim, deal(), 1, later(80))[1]
    late = miss(deal(clock=Clock(60, "claim")))
    assert "You are the one" in refusal(commands.claim, late, 0, later(80))[1]


def test_a_claim_removes_the_late_seat_only():
    table = miss(deal(seats=3, clock=Clock(60, "claim")))
    late = table.turn.seat
    table = commands.claim(table, (late + 2) % 3, later(70))
    assert (table.gone, table.result) == ({late}, None)
    assert (table.turn.seat, table.deadline) == ((late + 1) % 3, later(130))


def test_forfeit_ends_the_game_at_the_timeout():
    table = miss(deal(clock=Clock(60, "forfeit")))
    assert (table.result, table.deadline) == (Result((1,), "timeout"), None)


def test_only_the_third_missed_turn_in_a_row_forfeits():
    table = deal(clock=Clock(60, "autoplay"))
    for present in (False, False, True, False, False):
        table = end_turn(table) if present else end_turn(miss(table), by="system")
        table = end_turn(table)
    assert table.result is None
    assert miss(table).result == Result((1,), "timeout")

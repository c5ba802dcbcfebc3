from datetime import timedelta

import pytest

from games.engine import commands
from games.engine.absences import outage, vacation
from games.engine.clock import Clock
from games.engine.courtesies import offer, resume
from tests.support.tables import NOON, deal, end_turn, later, told

TABLE = deal(clock=Clock(60, "claim"))


def test_a_vacation_keeps_the_time_that_was_left():
    away = vacation(TABLE, 0, later(1000), later(45))
    assert away.deadline == later(1015)
    back = vacation(away, 0, None, later(500))
    assert back.deadline == later(515)
    assert told(back)[1:] == [
        "ann is on vacation for 15 minutes and 55 seconds.",
        "ann is back from vacation.",
    ]


def test_only_the_clock_of_whoever_is_away_stops():
    table = vacation(TABLE, 1, later(1000), later(10))
    assert table.deadline == later(60)
    table = end_turn(table, later(20))
    assert table.deadline == later(1060)
    assert end_turn(table, later(30)).deadline == later(90)


@pytest.mark.parametrize("table", [TABLE, commands.time_out(TABLE, later(60))])
def test_a_vacation_never_lifts_a_missed_deadline_but_covers_later_turns(table):
    away = vacation(table, 0, later(1000), later(60))
    assert (away.deadline, away.late_seat) == (later(60), table.late_seat)
    assert end_turn(end_turn(away, later(70)), later(80)).deadline == later(1060)


def test_a_pause_and_a_vacation_overlap_and_do_not_add_up():
    table = vacation(TABLE, 0, later(1000), later(45))
    table = offer(offer(table, 0, "pause", later(50)), 1, "pause", later(60))
    assert resume(table, 1, later(900)).deadline == later(1015)
    assert resume(table, 1, later(2000)).deadline == later(2015)


@pytest.mark.parametrize(
    ("since", "until", "deadline"),
    [(10, 30, 80), (59, 500, 501), (-100, 20, 80), (-100, 0, 60), (60, 500, 60)],
)
def test_an_outage_is_given_back_once_as_far_as_the_clock_ran_through_it(since, until, deadline):
    table = outage(TABLE, later(since), later(until), later(600))
    assert table.deadline == later(deadline)
    assert outage(table, later(since), later(until), later(700)) is table
    assert len(told(table)) == 1 + (deadline != 60)


def test_an_outage_in_a_vacation_costs_nothing_and_gives_nothing():
    away = vacation(TABLE, 0, later(1000), later(45))
    assert outage(away, later(100), later(900), later(900)) is away
    table = outage(away, later(100), later(1030), later(1030))
    assert table.deadline == later(1045)
    assert told(table)[-1] == "The site was down, so ann gets 30 seconds back."


def test_times_finer_than_the_log_keeps_replay_to_the_same_deadline():
    fine = timedelta(microseconds=1999)
    table = vacation(TABLE, 0, later(100) + fine, NOON + fine)
    table = outage(table, later(110) + fine, later(130) + 2 * fine, later(140) + fine)
    assert len(told(table)) == 3

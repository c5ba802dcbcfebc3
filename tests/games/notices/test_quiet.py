from datetime import UTC, datetime, time

import pytest

from accounts.models import User
from games.notices.quiet import night_at
from tests.support.clients import ok, refused
from tests.support.post import HOUR, MINUTE
from tests.support.tables import SEED

NIGHT = {"start": "22:00", "end": "08:00"}


def utc(day, hour, minute=0):
    return datetime(2027, 3, day, hour, minute, tzinfo=UTC)


@pytest.fixture
def start(post, ann, bob):
    post.reach(ann)
    ok(ann.patch("/me/preferences", json={"quiet_hours": NIGHT}))

    def start_at(moment, hours):
        post.until(moment)
        ann.start(bob, seed=SEED, clock={"turn_seconds": hours * 3600})

    return start_at


def test_the_night_when_clocks_go_forward_is_an_hour_short():
    user = User(time_zone="America/New_York", quiet_from=time(22), quiet_until=time(8))
    assert night_at(user, utc(14, 11, 59)) == (utc(14, 3), utc(14, 12))
    assert night_at(user, utc(14, 12)) is None


def test_a_notice_waits_for_the_morning_and_says_so(start, post, ann):
    start(utc(8, 23), hours=72)
    assert post.until(utc(9, 7, 59)) == []
    waiting = ok(ann.get("/me/notices"))["results"][0]
    assert (waiting["status"], waiting["next_try_at"]) == ("waiting", "2027-03-09T08:00:00.000Z")
    assert len(post.after(MINUTE)) == 1


@pytest.mark.parametrize(
    ("began", "hours", "reminded"),
    [
        (utc(9, 7), 24, utc(9, 21)),  # the deadline is inside
        (utc(9, 8, 30), 24, utc(9, 21)),  # it is just after
        (utc(9, 11), 24, utc(10, 8)),  # it is well after, so the morning will do
        (utc(9, 21, 38), 6, utc(9, 21, 50)),  # the turn began just before
        (utc(9, 23), 5, utc(10, 3)),  # the turn began inside, so there is no other chance
    ],
)
def test_a_reminder_leaves_time_to_move(start, post, began, hours, reminded):
    start(began, hours)
    assert not any("left" in subject for _, subject in post.until(reminded - MINUTE))
    assert sum("left" in subject for _, subject in post.after(MINUTE)) == 1


def test_new_quiet_hours_apply_to_a_reminder_that_is_waiting(start, post, ann):
    start(utc(8, 18), hours=24)
    post.after(HOUR)
    ok(ann.patch("/me/preferences", json={"time_zone": "Asia/Tokyo"}))  # quiet from 13:00 in UTC
    assert post.until(utc(9, 12)) == [("ann", "6 hours left to move against bob")]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"time_zone": "Mars/Base"}, "no time zone"),
        ({"time_zone": "../../etc/passwd"}, "no time zone"),
        ({"quiet_hours": {"start": "9:00", "end": "09:00"}}, "cannot end"),
        ({"quiet_hours": {"start": "25:00", "end": "09:00"}}, "quiet_hours.start"),
        ({"quiet_hours": {"start": 22, "end": "09:00"}}, "quiet_hours.start"),
        ({"push": ["gossip"]}, '"your_turn"'),
    ],
)
def test_a_wrong_preference_is_refused_with_its_cause(ann, change, cause):
    assert cause in refused(ann.patch("/me/preferences", json=change), 422, "invalid")

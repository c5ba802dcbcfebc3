"""Quiet hours, which follow the clock on a person's own wall."""

from datetime import UTC, datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from accounts.models import User

TIME_TO_MOVE = timedelta(hours=1)  # what a reminder should leave, outside quiet hours


class Night(NamedTuple):
    start: datetime
    end: datetime


def night_at(user: User, moment: datetime) -> Night | None:
    if user.quiet_from is None or user.quiet_until is None:
        return None
    zone = ZoneInfo(user.time_zone)
    today = moment.astimezone(zone).date()
    for day in (today - timedelta(days=1), today):
        last_day = day + timedelta(days=user.quiet_until < user.quiet_from)
        start = datetime.combine(day, user.quiet_from, zone).astimezone(UTC)
        end = datetime.combine(last_day, user.quiet_until, zone).astimezone(UTC)
        if start <= moment < end:
            return Night(start, end)
    return None


def held_until(user: User, moment: datetime, deadline: datetime | None) -> datetime | None:
    """Say when quiet hours let a notice go. One that would then be too late is not held."""
    night = night_at(user, moment)
    return night.end if night and not (deadline and _too_late(night, deadline)) else None


def time_to_remind(
    user: User, wanted_at: datetime, deadline: datetime, not_before: datetime
) -> datetime:
    """Bring a reminder forward, if quiet hours would leave too little time to act on it."""
    night = night_at(user, deadline) or night_at(user, wanted_at)
    if night and _too_late(night, deadline) and not_before < night.start:
        ahead = min(TIME_TO_MOVE, (night.start - not_before) / 2)
        wanted_at = min(wanted_at, night.start - ahead)
    return max(wanted_at, not_before)


def _too_late(night: Night, deadline: datetime) -> bool:
    return deadline < night.end + TIME_TO_MOVE

"""The days by which the daily deals open and close. They are those of UTC."""

from datetime import UTC, date, datetime, time, timedelta

from django.utils import timezone


def today() -> date:
    return timezone.now().astimezone(UTC).date()


def close_of(day: date) -> datetime:
    return datetime.combine(day + timedelta(days=1), time(), UTC)


def has_closed(day: date) -> bool:
    return day < today()

"""JSON, and times as JSON has them."""

from datetime import UTC, datetime
from typing import Any, NewType

Json = dict[str, Any]
Time = NewType("Time", str)  # in RFC 3339, to the millisecond


def timestamp(moment: datetime) -> Time:
    return Time(moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z"))


def timestamp_or_none(moment: datetime | None) -> Time | None:
    return timestamp(moment) if moment else None


def whole(value: object) -> object:
    """Read 20.0 as 20, as JSON Schema does. Events hold no floats."""
    return int(value) if isinstance(value, float) and value.is_integer() else value

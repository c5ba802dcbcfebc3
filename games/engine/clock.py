"""The turn clock."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import NamedTuple

from common.values import Json

POLICIES = ("claim", "autoplay", "forfeit")
MISSES_TO_FORFEIT = 3
_NO_TIME = timedelta()


class Clock(NamedTuple):
    turn_seconds: int
    on_timeout: str
    seat: int | None = None  # whose time it counts
    since: datetime | None = None  # it runs unbroken from here: in the future, in a vacation
    left: timedelta = _NO_TIME  # as of `since`
    paused: bool = False
    away: Mapping[int, datetime] = {}  # when each seat's latest vacation ends
    late: bool = False  # this turn's timeout is in the log
    misses: tuple[int, ...] = ()  # a seat, once for each deadline that it has missed in a row

    @property
    def deadline(self) -> datetime | None:
        return self.since + self.left if self.since and not self.paused else None

    def as_json(self) -> Json:
        return {"turn_seconds": self.turn_seconds, "on_timeout": self.on_timeout}

    def has_run_out(self, at: datetime) -> bool:
        return self.deadline is not None and self.deadline <= at

    def left_at(self, at: datetime) -> timedelta:
        if self.since is None or self.paused:
            return self.left
        return max(self.left - max(at - self.since, _NO_TIME), _NO_TIME)

    def set_to(self, left: timedelta, at: datetime) -> "Clock":
        """Run from this much time: at once, or when its seat is back from vacation."""
        if self.seat is None:
            return self
        return self._replace(left=left, since=max(at, self.away.get(self.seat, at)), late=False)

    def started(self, seat: int, at: datetime) -> "Clock":
        return self._replace(seat=seat).set_to(timedelta(seconds=self.turn_seconds), at)

    def stopped(self) -> "Clock":
        return self._replace(seat=None, since=None, left=_NO_TIME, late=False)

    def pausing(self, paused: bool, at: datetime) -> "Clock":
        return self._replace(paused=paused).set_to(self.left_at(at), at)

    def with_vacation(self, seat: int, until: datetime, at: datetime) -> "Clock":
        clock = self._replace(away={**self.away, seat: until})
        if seat != self.seat or self.has_run_out(at):
            return clock
        return clock.set_to(self.left_at(at), at)

    def missed_by(self, seat: int) -> "Clock":
        return self._replace(late=True, misses=(*self.misses, seat))

    def forgiving(self, seat: int) -> "Clock":
        return self._replace(misses=tuple(other for other in self.misses if other != seat))

    def penalty(self, seat: int) -> str:
        """Say which policy applies if the seat misses this deadline."""
        if self.on_timeout == "autoplay" and self.misses.count(seat) + 1 >= MISSES_TO_FORFEIT:
            return "forfeit"
        return self.on_timeout

"""The turn clock."""

from datetime import datetime, timedelta
from typing import NamedTuple

from games.engine.rules import Json

POLICIES = ("claim", "autoplay", "forfeit")
MISSES_TO_FORFEIT = 3


class Clock(NamedTuple):
    turn_seconds: int
    on_timeout: str
    deadline: datetime | None = None
    late: bool = False  # this turn's timeout is in the log
    misses: tuple[int, ...] = ()  # a seat, once for each deadline that it has missed in a row

    def as_json(self) -> Json:
        return {"turn_seconds": self.turn_seconds, "on_timeout": self.on_timeout}

    def started(self, at: datetime) -> "Clock":
        return self._replace(deadline=at + timedelta(seconds=self.turn_seconds), late=False)

    def stopped(self) -> "Clock":
        return self._replace(deadline=None, late=False)

    def missed_by(self, seat: int) -> "Clock":
        return self._replace(late=True, misses=(*self.misses, seat))

    def forgiving(self, seat: int) -> "Clock":
        return self._replace(misses=tuple(other for other in self.misses if other != seat))

    def penalty(self, seat: int) -> str:
        """Say which policy applies if the seat misses this deadline."""
        if self.on_timeout == "autoplay" and self.misses.count(seat) + 1 >= MISSES_TO_FORFEIT:
            return "forfeit"
        return self.on_timeout

"""One entry in a game's log."""

from datetime import datetime
from typing import Literal, NamedTuple

from common.values import Json, timestamp

By = Literal["player", "bot", "system"]


class Event(NamedTuple):
    seq: int
    type: str
    at: datetime  # to the millisecond, as it is hashed
    seat: int | None
    by: By
    data: Json
    hash: str = ""

    def content(self) -> Json:
        """Give everything that the event's hash covers."""
        return {
            "seq": self.seq,
            "type": self.type,
            "at": timestamp(self.at),
            "seat": self.seat,
            "by": self.by,
            "data": self.data,
        }


def to_milliseconds(moment: datetime) -> datetime:
    return moment.replace(microsecond=moment.microsecond // 1000 * 1000)

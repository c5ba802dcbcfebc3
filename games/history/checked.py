"""A game from a file that has passed every check that its form allows."""

from collections.abc import Sequence
from typing import NamedTuple

from common.values import Json
from games.engine.events import Event
from games.engine.table import Table


class Checked(NamedTuple):
    export: Json
    log: list[Event]  # empty if it is unfinished
    table: Table | None  # at its end, if it is finished
    proved: list[str]
    unproved: list[str]
    more: bool  # the file said that another game follows
    has_chain: bool = False  # its hashes came from the file, and were checked
    skipped: Sequence[tuple[int, str]] = ()  # the line and the text of what was no part of it
    sealed_until: str | None = None  # it is finished, but was exported before its secret came out


def sealed(export: Json, until: str, proved: list[str], more: bool) -> Checked:
    """Give a finished try at a deal of the day, from before that day closed."""
    unproved = (
        "Anything about its cards, moves or result: it is a try at the deal of the day, "
        f"sealed until {until}. Export it again after that."
    )
    return Checked(export, [], None, proved, [unproved], more, sealed_until=until)

"""A game, event by event, for a replay or for analysis."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Annotated, Any, TypedDict

from common.shapes import Component
from common.values import Json
from games.engine.event_shapes import EventShape, show_event
from games.engine.events import Event
from games.engine.outbound import Viewer
from games.engine.replay import catch_up, replay
from games.engine.rules import Rules
from games.engine.table import Table


class PositionShape(TypedDict):
    event: Annotated[EventShape, "The one that led to it."]
    to_move: list[int]
    view: Annotated[Json, Component("View")]
    legal_moves: Annotated[list[list[str]], "For each open hand."]
    race: Annotated[list[int], "For each seat; the catalog says of what."]


def tables(
    rules: Rules[Any], log: Iterable[Event], secret: str, seed: str | None
) -> Iterator[tuple[Event, Table]]:
    events = iter(log)
    first = list(islice(events, 1))
    table = replay(rules, first, secret, seed)
    return going_on(first[0], table, events)


def going_on(event: Event, table: Table, later: Iterable[Event]) -> Iterator[tuple[Event, Table]]:
    """Give an event with the table after it, and then each later one with its own."""
    yield event, table
    for each in later:
        table = catch_up(table, [each])
        yield each, table


def position(event: Event, table: Table, viewer: Viewer) -> PositionShape:
    """Show the table after an event. Once the game is over, every hand is open."""
    view, seats = table.view(viewer.seat), range(table.seats)
    if viewer.sees_all:
        for seat, player in enumerate(view.get("players", ())):
            player["hand"] = table.view(seat)["players"][seat]["hand"]
    return {
        "event": show_event(event, viewer),
        "to_move": table.to_move,
        "view": view,
        "legal_moves": [
            table.legal_moves(seat) if viewer.sees_all or seat == viewer.seat else []
            for seat in seats
        ],
        "race": table.rules.race(table.state),
    }

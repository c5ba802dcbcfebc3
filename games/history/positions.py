"""A game, event by event, for a replay or for analysis."""

from collections.abc import Iterable, Iterator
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
    table = None
    for event in log:
        table = catch_up(table, [event]) if table else replay(rules, [event], secret, seed)
        yield event, table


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

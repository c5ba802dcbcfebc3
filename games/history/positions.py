"""A game, event by event, for a replay or for analysis."""

from collections.abc import Iterable, Iterator
from typing import Any

from games.engine.events import Event
from games.engine.outbound import Viewer
from games.engine.replay import catch_up, replay
from games.engine.rules import Json, Rules
from games.engine.table import Table


def tables(
    rules: Rules[Any], log: Iterable[Event], secret: str, seed: str | None
) -> Iterator[tuple[Event, Table]]:
    table = None
    for event in log:
        table = catch_up(table, [event]) if table else replay(rules, [event], secret, seed)
        yield event, table


def position(event: Event, table: Table, viewer: Viewer) -> Json:
    """Show the table after an event. Once the game is over, every hand is open."""
    view, seats = table.view(viewer.seat), range(table.seats)
    if viewer.sees_all:
        for seat, player in enumerate(view.get("players", ())):
            player["hand"] = table.view(seat)["players"][seat]["hand"]
    return {
        "event": viewer.event(event),
        "to_move": table.to_move,
        "view": view,
        "legal_moves": [
            table.legal_moves(seat) if viewer.sees_all or seat == viewer.seat else []
            for seat in seats
        ],
        "race": table.rules.race(table.state),
    }

"""The JSON export."""

from collections.abc import Iterable

from games.engine.events import Event
from games.engine.outbound import Viewer
from games.engine.rules import Json
from games.engine.table import Table

FORMAT_VERSION = 1


def export_json(game: Json, table: Table | None, log: Iterable[Event], viewer: Viewer) -> Json:
    """Write out a game as its viewer may see it, which is all of it once it is over."""
    over = table if table and table.result else None
    return {
        "format": "cardpost",
        "format_version": FORMAT_VERSION,
        "game": game,
        "secret": over.secret if over else None,
        "seed": over.seed if over else None,
        "events": [viewer.event(event) for event in log],
    }

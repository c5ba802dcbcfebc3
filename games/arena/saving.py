"""An arena's game as an export."""

import re
from collections.abc import Sequence

from common.values import Json, timestamp
from games.engine.events import Event
from games.engine.fairness import digest
from games.engine.table import Table
from games.history.export import export, tell
from games.history.schema import MAX_NAME

_ID_LENGTH = 16


def seat_names(bots: Sequence[str]) -> list[str]:
    """Name each bot as it was given, and number those that would be alike."""
    names = [_fitted(bot, MAX_NAME) for bot in bots]
    return [
        _fitted(f"{bot} #{place}", MAX_NAME) if names.count(name) > 1 else name
        for place, (bot, name) in enumerate(zip(bots, names, strict=True), 1)
    ]


def as_export(table: Table, log: Sequence[Event], names: Sequence[str]) -> Json:
    assert table.result
    deal = log[0].data
    terms = ("game", "rules_version", "options", "clock", "seeded", "commitment")
    head = {
        "id": digest(f"{log[-1].hash}{names}")[:_ID_LENGTH],
        **{name: deal[name] for name in terms},
        "status": "finished",
        "seq": table.seq,
        "seats": [
            {"seat": seat, "name": name, "bot": level, "guest": False, "bot_account": not level}
            for seat, (name, level) in enumerate(zip(names, deal["bots"], strict=True))
        ],
        "you": None,
        "result": table.result.as_json(),
        "created_at": timestamp(log[0].at),
        "updated_at": timestamp(table.at),
    }
    for event in log:
        if event.type == "resign" and event.seat in table.bots:
            # No log may have a bot resign, so a live game is saved as it stood before the fault.
            head |= {"status": "active", "seq": event.seq - 1, "result": None}
            return export(head, tell(head, log[: event.seq - 1], whole=False))
    return export(head, tell(head, log, whole=True), secret=table.secret, seed=table.seed)


def _fitted(command: str, most: int) -> str:
    """A long command loses its middle, since its end most often tells it from another."""
    name = re.sub(r"[\s\0-\x1f\x7f-\x9f]+", " ", command).strip()
    return name if len(name) <= most else f"{name[:20]}…{name[21 - most :]}"

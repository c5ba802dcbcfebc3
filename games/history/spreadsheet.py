"""The CSV export: a row for each event."""

import csv
import io
import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator

import orjson

from common.values import Json
from games.history.export import names_of, with_more

COLUMNS = (
    *("game_id", "game", "seq", "at", "seat", "player", "by", "type", "turn", "move", "text"),
    *("data", "hash", "end"),
)
# After a semicolon too, since that is where Excel splits a line in much of the world.
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[-=+@＝＋－＠])')


def write(exports: Iterable[Json]) -> Iterator[bytes]:
    yield BOM_UTF8 + _encode([COLUMNS])  # without the mark, Excel garbles accents
    for export, more in with_more(each for each in exports if each["events"]):
        rows = list(_rows(export))
        rows[-1][-1] = "" if more else "end"
        yield _encode(rows)


def _rows(export: Json) -> Iterator[list[object]]:
    game = export["game"]
    players = dict(enumerate(map(_as_text, names_of(game))))
    for event in export["events"]:
        data, seat = event["data"], event["seat"]
        yield [
            *(game["id"], game["game"], event["seq"], event["at"], seat, players.get(seat)),
            *(event["by"], event["type"], data.get("turn"), data.get("move")),
            *(_as_text(event["text"]), orjson.dumps(data).decode(), event["hash"], ""),
        ]


def _as_text(cell: str) -> str:
    return _FORMULA.sub(r"\1'", cell) if ";" in cell or not cell[:1].isalnum() else cell


def _encode(rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()

"""The three kinds of file, for one game or for many."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import orjson

from common.values import Json
from games.history import notation, spreadsheet
from games.history.export import with_more
from games.history.transcript import Told


class Format(NamedTuple):
    media_type: str
    extension: str
    write: Callable[[Iterable[Json]], Iterator[bytes]]


def _lines(exports: Iterable[Json]) -> Iterator[bytes]:
    for export, more in with_more(exports):
        marked = {**export, "more": True} if more else export
        yield orjson.dumps(marked, Told.as_json, option=orjson.OPT_APPEND_NEWLINE)


def _text(exports: Iterable[Json]) -> Iterator[bytes]:
    for export, more in with_more(exports):
        yield (notation.write(export, more) + "\n" * more).encode()


ONE_GAME = {
    "json": Format("application/json", "json", _lines),
    "text": Format("text/plain; charset=utf-8", "txt", _text),
    "csv": Format("text/csv; charset=utf-8", "csv", spreadsheet.write),
}
MANY_GAMES = ONE_GAME | {"json": Format("application/x-ndjson", "jsonl", _lines)}

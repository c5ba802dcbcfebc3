"""The kinds of file, for one game or for many."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

import orjson

from common.messages import say
from common.refusals import Invalid
from common.values import Json
from games.history import notation
from games.history.export import with_more
from games.history.tabular import parquet, spreadsheet
from games.history.tabular.events import EVENTS
from games.history.tabular.games import GAMES
from games.history.tabular.sheet import Sheet
from games.history.tabular.turns import TURNS
from games.history.transcript import Told

TABLES = {"events": EVENTS, "games": GAMES, "turns": TURNS}


class Format(NamedTuple):
    media_type: str
    extension: str
    write: Callable[[Iterable[Json]], Iterator[bytes]]
    needs_summary: bool = False  # each export must also have its game's `summary`


def _lines(exports: Iterable[Json]) -> Iterator[bytes]:
    for export, more in with_more(exports):
        marked = {**export, "more": True} if more else export
        yield orjson.dumps(marked, Told.as_json, option=orjson.OPT_APPEND_NEWLINE)


def _text(exports: Iterable[Json]) -> Iterator[bytes]:
    for export, more in with_more(exports):
        yield (notation.write(export, more) + "\n" * more).encode()


def _formats_of(sheet: Sheet) -> dict[str, Format]:
    return {
        extension: Format(media_type, extension, partial(write, sheet), sheet.needs_summary)
        for extension, media_type, write in (
            ("csv", "text/csv; charset=utf-8", spreadsheet.write),
            ("parquet", "application/vnd.apache.parquet", parquet.write),
        )
    }


TABULAR = _formats_of(EVENTS)
ONE_GAME = {
    "json": Format("application/json", "json", _lines),
    "text": Format("text/plain; charset=utf-8", "txt", _text),
    **TABULAR,
}
MANY_GAMES = ONE_GAME | {"json": Format("application/x-ndjson", "jsonl", _lines)}


def choose(
    formats: Mapping[str, Format], name: str | None, table: str | None, gzip: bool = False
) -> Format:
    """Give the format that was asked for, or refuse. A table is CSV by default, and else JSON."""
    name = name or ("csv" if table else "json")
    if table and name not in TABULAR:
        raise Invalid(
            "table",
            say("A table comes as csv or parquet, and not as {format}.", format=name),
        )
    if name == "parquet" and not parquet.is_installed():
        raise Invalid(
            "format",
            say(
                "This site cannot write Parquet until its operator installs pyarrow. CSV has the "
                "same tables."
            ),
        )
    if name == "parquet" and gzip:
        raise Invalid("gzip", say("Parquet is compressed already, so ask for it without gzip."))
    return _formats_of(TABLES[table])[name] if table else formats[name]

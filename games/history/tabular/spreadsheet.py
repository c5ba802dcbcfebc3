"""A table as CSV."""

import csv
import io
import re
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from common.values import Json
from games.history.export import with_more
from games.history.tabular.sheet import Row, Sheet, Typed

# After a semicolon too, since that is where Excel splits a line in much of the world.
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[-=+@＝＋－＠])')


def write(sheet: Sheet, exports: Iterable[Json]) -> Iterator[bytes]:
    columns = sheet.columns
    spellers = [
        (n, _SPELLERS[kind]) for n, kind in enumerate(columns.values()) if kind in _SPELLERS
    ]
    yield BOM_UTF8 + _encode([[*columns, "end"]])  # without the mark, Excel garbles accents
    for rows, more in with_more(filter(None, map(sheet.rows, exports))):
        lines = [[*row, ""] for row in rows]
        for line in lines:
            for place, spell in spellers:
                if line[place] is not None:
                    line[place] = spell(line[place])
        lines[-1][-1] = "" if more else "end"
        yield _encode(lines)


def whole(rows: Iterable[Row]) -> bytes:
    return BOM_UTF8 + _encode(rows)


def as_text(cell: str) -> str:
    return _FORMULA.sub(r"\1'", cell) if ";" in cell or not cell[:1].isalnum() else cell


def _as_flag(cell: bool) -> str:
    return "true" if cell else "false"


_SPELLERS: dict[object, Callable[[Any], str]] = {Typed: as_text, bool: _as_flag}


def _encode(rows: Iterable[Row]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()

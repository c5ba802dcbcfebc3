"""A table as bytes, so that a game need not be replayed from its start.

It is JSON, in which each value that is not plain is a list that begins with its kind. Loading
makes only the engine's and the games' own records, and runs nothing that the bytes name.
"""

import hmac
import sys
import zlib
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from datetime import datetime, timedelta
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any

import orjson

from games import catalog, engine
from games.engine.rules import Rules
from games.engine.table import Table, Undoable

UNDOS_KEPT = 20  # each holds a whole state, and a game of Spider may have thousands

_PLAIN = frozenset({str, int, float, bool, type(None)})
_SEAL_BYTES = 32
_MICROSECOND = timedelta(microseconds=1)


def _code() -> str:
    folders = (Path(str(package.__file__)).parent for package in (engine, catalog))
    files = [Path(__file__), *(file for each in folders for file in sorted(each.rglob("*.py")))]
    return sha256(b"".join(map(Path.read_bytes, files))).hexdigest()[:16]


CODE = _code()  # other code may mean something else by the same fields


def dump(table: Table) -> bytes:
    bare = table._replace(rules=None, secret="", unsaved=(), undoable=shortened(table.undoable))  # type: ignore[arg-type]
    packed = zlib.compress(orjson.dumps(_written(bare)), 1)
    return _seal(packed, table.secret) + packed


def load(data: bytes, rules: Rules[Any], secret: str) -> Table | None:
    """Give None if it is damaged, or is from another game or from other code."""
    seal, packed = data[:_SEAL_BYTES], data[_SEAL_BYTES:]
    if not hmac.compare_digest(seal, _seal(packed, secret)):
        return None
    table: Table = _read(orjson.loads(zlib.decompress(packed)))
    return table._replace(rules=rules, secret=secret)


def shortened(last: Undoable | None, kept: int = UNDOS_KEPT) -> Undoable | None:
    if last is None:
        return None
    if not kept:
        return last._replace(before=None, earlier=None)
    return last._replace(earlier=shortened(last.earlier, kept - 1))


def _seal(packed: bytes, secret: str) -> bytes:
    return hmac.digest(f"snapshot {CODE} {secret}".encode(), packed, "sha256")


def _written(value: Any) -> list[Any]:
    kind = type(value)
    if kind is dict:
        parts: Any = [*value, *value.values()]
    elif kind is datetime:
        parts = [value.isoformat()]
    elif kind is timedelta:
        parts = [value // _MICROSECOND]
    elif isinstance(value, tuple | list | frozenset):
        parts = value
    else:
        parts = [getattr(value, field.name) for field in fields(value)]
    return [_NAMES[kind], *[each if type(each) in _PLAIN else _written(each) for each in parts]]


def _read(written: list[Any]) -> Any:
    parts = [_read(each) if type(each) is list else each for each in written[1:]]
    return _MAKERS[written[0]](parts)


def _makers() -> dict[type, Callable[[list[Any]], Any]]:
    makers: dict[type, Callable[[list[Any]], Any]] = {
        tuple: tuple,
        list: list,
        frozenset: frozenset,
        dict: lambda parts: dict(zip(parts, parts[len(parts) // 2 :], strict=False)),
        datetime: lambda parts: datetime.fromisoformat(parts[0]),
        timedelta: lambda parts: parts[0] * _MICROSECOND,
    }
    for name, module in list(sys.modules.items()):
        is_ours = name.startswith((engine.__name__, catalog.__name__))
        for kind in vars(module).values() if is_ours else ():
            if isinstance(kind, type) and kind.__module__ == name:
                if issubclass(kind, tuple):
                    makers[kind] = partial(tuple.__new__, kind)
                elif is_dataclass(kind):
                    makers[kind] = partial(_make_dataclass, kind)
    return makers


def _make_dataclass(kind: Callable[..., Any], parts: list[Any]) -> Any:
    return kind(*parts)


_KINDS = _makers()
_NAMES = {kind: f"{kind.__module__}.{kind.__name__}".removeprefix("builtins.") for kind in _KINDS}
_MAKERS = {_NAMES[kind]: make for kind, make in _KINDS.items()}

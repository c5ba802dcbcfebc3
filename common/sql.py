"""Plain SQL with Django's models, for the few queries that every move makes.

The ORM takes several times longer to build one of these than the database takes to run it.
"""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

import orjson
from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.models import JSONField, Model
from django.db.models.base import ModelState

Row = TypeVar("Row", bound=Model)

_MOST_PREPARED = 80  # values. A longer statement is rare, and has too many forms to keep them all
_AS_THEY_ARE = (str, bytes, int, type(None))


class Write(NamedTuple):
    query: str
    values: Sequence[Any]
    then: Callable[[], object] | None = None  # called once it is committed


class Columns(Generic[Row]):
    """A model's columns, as a SELECT names them, and the way back from their values."""

    def __init__(self, model: type[Row], *names: str) -> None:
        self._model, self._table = model, model._meta.db_table
        every = model._meta.concrete_fields
        self._fields = [each for each in every if not names or each.name in names]
        self._names = [field.attname for field in self._fields]

    def __str__(self) -> str:
        return ", ".join(f'{self._table}."{field.column}"' for field in self._fields)

    def __len__(self) -> int:
        return len(self._fields)

    def values(self, row: Sequence[Any]) -> list[Any]:
        values = list(row)
        for place, convert, column, database in self._converters:
            if values[place] is not None:
                values[place] = convert(values[place], column, database)
        return values

    def load(self, row: Sequence[Any]) -> Row:
        """Make a model of a row's first columns, as unpickling does. It fetches others if asked."""
        made = self._model.__new__(self._model)
        vars(made).update(zip(self._names, self.values(row), strict=False), _state=ModelState())
        made._state.adding, made._state.db = False, DEFAULT_DB_ALIAS
        return made

    @cached_property
    def _converters(self) -> list[tuple[int, Callable[..., Any], Any, Any]]:
        db = connections[DEFAULT_DB_ALIAS]
        return [
            (place, _read_json if isinstance(column.target, JSONField) else convert, column, db)
            for place, column in enumerate(field.cached_col for field in self._fields)
            for convert in db.ops.get_db_converters(column) + column.get_db_converters(db)
        ]


def rows(query: str, *values: Any) -> list[Any]:
    return _run(query, values)


def insert(model: type[Model], *new: dict[str, Any]) -> list[Write]:
    """Prepare an INSERT. Every row names the same fields, and Django's defaults do not apply."""
    if not new:
        return []
    names = ", ".join(f'"{name}"' for name in new[0])
    places = ", ".join([f"({', '.join(['%s'] * len(new[0]))})"] * len(new))
    query = f"INSERT INTO {model._meta.db_table} ({names}) VALUES {places}"
    return [Write(query, _stored(model, *new))]


def update(model: type[Model], pk: str | int, changes: dict[str, Any]) -> list[Write]:
    sets = ", ".join(f'"{name}" = %s' for name in changes)
    query = f"UPDATE {model._meta.db_table} SET {sets} WHERE id = %s"
    return [Write(query, [*_stored(model, changes), pk])]


def write(writes: Sequence[Write]) -> None:
    """Make all of them or none, the first one first. PostgreSQL takes them in one statement."""
    db, afterwards = connections[DEFAULT_DB_ALIAS], {each.then for each in writes if each.then}
    if db.vendor == "postgresql" and len(writes) > 1:
        first, *rest = writes
        parts = ", ".join(f"part{number} AS ({each.query})" for number, each in enumerate(rest))
        values = [value for each in (*rest, first) for value in each.values]
        writes = [Write(f"WITH {parts} {first.query}", values)]  # its parts run after it
    with transaction.atomic() if len(writes) > 1 or db.in_atomic_block else nullcontext():
        for each in writes:
            _run(each.query, each.values)
    for then in afterwards:
        transaction.on_commit(then)


def _read_json(text: str, *context: object) -> Any:
    return orjson.loads(text)


def _stored(model: type[Model], *rows: dict[str, Any]) -> list[Any]:
    db = connections[DEFAULT_DB_ALIAS]
    field: Callable[[str], Any] = model._meta.get_field
    return [
        value if isinstance(value, _AS_THEY_ARE) else field(name).get_db_prep_save(value, db)
        for row in rows
        for name, value in row.items()
    ]


def _run(query: str, values: Sequence[Any]) -> list[Any]:
    db: Any = connections[DEFAULT_DB_ALIAS]
    if db.vendor == "postgresql" and not db.in_atomic_block and len(values) <= _MOST_PREPARED:
        return list(db.run_prepared(query, values))  # planning takes longer than running it
    if db.vendor == "sqlite" and db.connection and not db.execute_wrappers:
        with db.wrap_database_errors:  # Django's cursor would add a tenth to a move
            return list(db.connection.execute(query.replace("%s", "?"), values))
    with db.cursor() as cursor:
        cursor.execute(query, values)
        return list(cursor.fetchall()) if cursor.description else []

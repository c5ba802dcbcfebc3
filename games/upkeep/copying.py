"""Copying a whole site between SQLite and PostgreSQL."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.apps import apps
from django.contrib.auth.models import Permission
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model
from django.utils import timezone

from accounts.models import User
from common.once import once
from common.refusals import Refusal
from games.engine.replay import BrokenLog
from games.log import outages, store
from games.log.models import Change, Pulse
from games.log.rebuild import games_begun
from games.models import Game
from games.upkeep import files
from games.upkeep.files import OTHER
from games.upkeep.integrity import Damaged


def move_from(file: Path, track: Callable[[list[str]], Iterable[str]]) -> tuple[int, int]:
    """Copy all or nothing, and change nothing in the file. Count the rows and the games checked."""
    # In one transaction, every table is as of one moment.
    with files.opened(f"{file.as_uri()}?mode=ro") as old, transaction.atomic(OTHER):
        if not is_migrated(old):
            raise Refusal(
                "invalid", "That site is from an earlier version. Serve it once with this."
            )
        if Pulse.objects.using(OTHER).filter(web_at__gt=timezone.now() - outages.FRESH).exists():
            raise Refusal("invalid", "That site is running. Stop it, and wait five seconds.")
        call_command("migrate", verbosity=0)
        if User.objects.exists() or Game.objects.exists():
            raise Refusal("invalid", "The database at DATABASE_URL has players already.")
        with transaction.atomic():
            rows, games = into_postgres(), games_begun()
            for game_id in track(games):
                _verify(game_id)
    return rows, len(games)


def into_postgres() -> int:
    """Fill this site's new tables from the file that is open, and count the rows."""
    # What migrating or a first start has made here, the file has too, by other ids.
    ContentType.objects.all().delete()
    Pulse.objects.all().delete()
    count = 0
    with connection.wrap_database_errors, connection.cursor() as cursor:
        # Rows point at each other, and a migration in this transaction makes some keys immediate.
        cursor.execute("SET CONSTRAINTS ALL DEFERRED")
        for model in _models():
            with cursor.copy(f"COPY {_table(model)} FROM STDIN") as copy:
                for row in _rows(model, OTHER, connection):
                    copy.write_row(row)
            count += cursor.rowcount
        for statement in (*connection.ops.sequence_reset_sql(no_style(), _models()), "ANALYZE"):
            cursor.execute(statement)
    return count


def out_of_postgres(file: Path) -> None:
    """Write this site, as of one moment, to a new file."""
    if not is_migrated(connection):
        raise Refusal(
            "invalid",
            "The database is not of this version. Back it up by the version that it runs.",
        )
    file.write_bytes(_empty_site())
    with files.opened(file) as copy, transaction.atomic(OTHER), transaction.atomic():
        with connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        for made_by_migrating in (Permission, ContentType):
            copy.connection.execute(f"DELETE FROM {made_by_migrating._meta.db_table}")
        for model in _models():
            places = ", ".join("?" * len(model._meta.concrete_fields))
            insert = f"INSERT INTO {_table(model)} VALUES ({places})"
            try:
                copy.connection.executemany(insert, _rows(model, DEFAULT_DB_ALIAS, copy))
            except (DatabaseError, sqlite3.IntegrityError) as error:
                raise Damaged(str(error).partition("\n")[0]) from None


def is_migrated(database: BaseDatabaseWrapper) -> bool:
    migrations = MigrationExecutor(database)
    return not migrations.migration_plan(migrations.loader.graph.leaf_nodes())


@once
def _empty_site() -> bytes:
    with TemporaryDirectory() as folder:
        files.migrate(file := Path(folder, "empty"))
        return file.read_bytes()


def _models() -> list[type[Model]]:
    """Changes are last, or copying the events would mark them all."""
    return sorted(apps.get_models(include_auto_created=True), key=lambda model: model is Change)


def _table(model: type[Model]) -> str:
    columns = ", ".join(f'"{field.column}"' for field in model._meta.concrete_fields)
    return f"{model._meta.db_table} ({columns})"


def _rows(model: type[Model], source: str, target: BaseDatabaseWrapper) -> Iterator[list[Any]]:
    """They are plain values, since saving a model would stamp it with the present time."""
    fields: list[Any] = list(model._meta.concrete_fields)
    rows = model._base_manager.using(source).order_by()
    for row in rows.values_list(*(field.attname for field in fields)).iterator():
        yield [field.get_db_prep_save(v, target) for field, v in zip(fields, row, strict=True)]


def _verify(game_id: str) -> None:
    game = Game.objects.get(pk=game_id)
    try:
        if (last := store.replayed(game).seq) != game.seq:
            raise BrokenLog(last + 1, "it is missing")
    except BrokenLog as fault:
        raise Refusal(
            "not_verified", f"Nothing was moved: game {game_id} disagrees with its log at {fault}"
        ) from None

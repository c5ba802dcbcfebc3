"""Moving a site from SQLite into an empty PostgreSQL database."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from django.apps import apps
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model
from django.utils import timezone

from accounts.models import User
from common.refusals import Refusal
from games.engine.replay import BrokenLog
from games.log import outages, store
from games.log.models import Pulse
from games.log.rebuild import games_begun
from games.models import Game

_OLD = "old"


def move_from(file: Path, track: Callable[[list[str]], Iterable[str]]) -> tuple[int, int]:
    """Copy all or nothing, and change nothing in the file. Count the rows and the games checked."""
    old = {"ENGINE": "django.db.backends.sqlite3", "NAME": f"{file.as_uri()}?mode=ro"}
    connections.settings[_OLD] = {**connection.settings_dict, **old, "OPTIONS": {}}
    with transaction.atomic(_OLD):  # every table as of one moment
        _check_old()
        call_command("migrate", verbosity=0)
        if User.objects.exists() or Game.objects.exists():
            raise Refusal("invalid", "The database at DATABASE_URL has players already.")
        with transaction.atomic():
            rows, games = _copy_all(), games_begun()
            for game_id in track(games):
                _verify(game_id)
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")
    return rows, len(games)


def _check_old() -> None:
    migrations = MigrationExecutor(connections[_OLD])
    if migrations.migration_plan(migrations.loader.graph.leaf_nodes()):
        raise Refusal("invalid", "That site is from an earlier version. Serve it once with this.")
    if Pulse.objects.using(_OLD).filter(web_at__gt=timezone.now() - outages.FRESH).exists():
        raise Refusal("invalid", "That site is running. Stop it, and wait five seconds.")


def _copy_all() -> int:
    # What migrating or a first start has made here, the old site has too, by other ids.
    ContentType.objects.all().delete()
    Pulse.objects.all().delete()
    models = apps.get_models(include_auto_created=True)
    rows = sum(map(_copy, models))  # in any order: foreign keys are checked at the commit
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
    return rows


def _copy(model: type[Model]) -> int:
    """By COPY, since saving a model would stamp it with the present time."""
    fields: list[Any] = list(model._meta.concrete_fields)
    rows = model._base_manager.using(_OLD).values_list(*(field.attname for field in fields))
    columns = ", ".join(f'"{field.column}"' for field in fields)
    statement = f"COPY {model._meta.db_table} ({columns}) FROM STDIN"
    with connection.wrap_database_errors, connection.cursor() as cursor:
        with cursor.copy(statement) as copy:
            for row in rows.iterator():
                pairs = zip(fields, row, strict=True)
                copy.write_row([field.get_db_prep_save(v, connection) for field, v in pairs])
        return int(cursor.rowcount)


def _verify(game_id: str) -> None:
    game = Game.objects.get(pk=game_id)
    try:
        if (last := store.replayed(game).seq) != game.seq:
            raise BrokenLog(last + 1, "it is missing")
    except BrokenLog as fault:
        raise Refusal(
            "not_verified", f"Nothing was moved: game {game_id} disagrees with its log at {fault}"
        ) from None

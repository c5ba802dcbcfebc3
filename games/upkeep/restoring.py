"""Putting a backup in the place of a site's database, wholly or not at all."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from common import sql
from common.refusals import Refusal
from games.log import cache, outages
from games.sync import feed
from games.upkeep import copying, files, losses, revocations
from games.upkeep.integrity import Damaged, check_database
from games.upkeep.losses import Losses
from games.upkeep.models import Fault, Trouble
from games.winnable.models import StockedDeal

_RUNNING = "The site is running, so nothing was changed. Stop it first"
_BESIDE = ("-wal", "-shm", "")  # SQLite's files for one database, with its own last
_TRIGGER_FUNCTIONS = ("refuse_event_change", "mark_game_changed")
_OTHERS_CONNECTED = """
    SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()
    AND usename = current_user AND backend_type = 'client backend' AND pid <> pg_backend_pid()
"""


@contextmanager
def staged(backup: Path) -> Iterator[tuple[Path, Losses]]:
    """Give a checked and migrated copy of a backup's database, and what restoring it would lose."""
    with _site_stopped() as room, TemporaryDirectory(prefix=".restoring-", dir=room) as folder:
        file = Path(folder, settings.DATABASE_FILE)
        for end in ("-wal", ""):  # the first is there if it has been served
            if (part := backup / f"{file.name}{end}").exists():
                shutil.copyfile(part, f"{file}{end}")
        _check(file, backup)
        files.migrate(file)
        with files.opened(file):
            reckoned = losses.reckon(connection.vendor != "sqlite" or _own_file().is_file())
        yield file, reckoned


def replace_database(file: Path, lost: Losses, sign_out: bool) -> str:
    """Say where what it replaces is kept, or "" if there was nothing."""
    name = f"replaced-{timezone.now():%Y-%m-%d-%H%M%S}"
    if connection.vendor == "sqlite":
        with files.opened(file, DEFAULT_DB_ALIAS), transaction.atomic():
            _bring_up_to_date(lost, sign_out)
        return _swap_files(file, _own_file().with_name(name))
    _check_nobody_is_connected()
    with files.opened(file), transaction.atomic():
        kept = _put_tables_aside(name.replace("-", "_"))
        call_command("migrate", verbosity=0)
        copying.into_postgres()
        _bring_up_to_date(lost, sign_out)
    return kept


@contextmanager
def _site_stopped() -> Iterator[Path | None]:
    """Give the folder in which to work. A file is only renamed, and so must be on the same disk."""
    if connection.vendor != "sqlite":
        _check_nobody_is_connected()
        yield None
        return
    _own_file().parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with files.held(_own_file().parent, alone=True) as is_mine:
        if not is_mine:
            raise Refusal("invalid", f"{_RUNNING}, as by: systemctl --user stop cardpost")
        yield _own_file().parent


def _check_nobody_is_connected() -> None:
    with connection.cursor() as cursor:
        cursor.execute(_OTHERS_CONNECTED)
        if cursor.fetchone()[0]:
            raise Refusal("invalid", f"{_RUNNING}, with all else that uses its database.")


def _check(file: Path, backup: Path) -> None:
    with files.opened(file) as database:
        try:
            check_database(database)
        except Damaged as damage:
            why = f"The backup in {backup} is damaged: {damage}."
            raise Refusal("invalid", f"{why} Nothing was changed. Try an older one.") from None
        loader = MigrationLoader(database)
        if loader.applied_migrations.keys() - loader.disk_migrations.keys() - _replaced(loader):
            raise Refusal("invalid", "That backup is from a later version. Upgrade Cardpost first.")


def _replaced(loader: MigrationLoader) -> set[tuple[str, str]]:
    return {name for squashed in loader.disk_migrations.values() for name in squashed.replaces}


def _bring_up_to_date(lost: Losses, sign_out: bool) -> None:
    cache.tables.clear()
    outages.forget()
    for model in (Fault, Trouble):
        model._default_manager.all().delete()
    StockedDeal.objects.all().delete()  # they may have been played, and shown, since the backup
    losses.mark_games(lost)
    feed.end_all_cursors()
    if lost.present:
        revocations.apply(lost.present)
    if lost.present and lost.games is not None:
        revocations.apply_to_games(lost.present, lost.games)
    if sign_out:
        revocations.sign_everyone_out()
    losses.tell_players(lost)


def _swap_files(new: Path, aside: Path) -> str:
    """The old one is copied and not moved, so that a kill never leaves the site with none."""
    connection.close()
    own = _own_file()
    if old := [part for end in _BESIDE if (part := Path(f"{own}{end}")).exists()]:
        aside.mkdir(mode=0o700)
        for part in (*old, *own.parent.glob(settings.KEY_FILE)):
            files.flush(Path(shutil.copy(part, aside)))
        files.flush(aside)
    for part in old:
        if part != own:  # SQLite would apply it to the new file
            part.unlink()
    new.replace(own)
    files.flush(own, own.parent)
    return f"the folder {aside}" if old else ""


def _put_tables_aside(schema: str) -> str:
    """Moving them reads none of their rows, so it works even if they are damaged."""
    ours = {*connection.introspection.django_table_names(), "django_migrations"}
    if not (tables := ours.intersection(connection.introspection.table_names())):
        return ""
    with connection.cursor() as cursor:
        cursor.execute(f"CREATE SCHEMA {schema}")
        for table in tables:
            cursor.execute(f"ALTER TABLE {table} SET SCHEMA {schema}")
        for function in _TRIGGER_FUNCTIONS:
            if sql.rows("SELECT to_regproc(%s)", function)[0][0]:
                cursor.execute(f"ALTER FUNCTION {function} SET SCHEMA {schema}")
    return f"the schema {schema} of the same database"


def _own_file() -> Path:
    return Path(connection.settings_dict["NAME"]).resolve()

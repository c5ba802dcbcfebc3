"""`cardpost backup`: copy a site, running or not, into a folder that can itself be served."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import mkdtemp

from django.core.exceptions import ImproperlyConfigured

from config import data_folder, environment, services
from config.integrity import Damaged, check_database


def back_up(folder: Path) -> None:
    data_folder.check_settings()
    database = services.database()
    if "sqlite" not in database["ENGINE"]:
        raise ImproperlyConfigured(
            "This site is on PostgreSQL. Back it up with pg_dump, and keep its secret key too."
        )
    source = Path(database["NAME"])
    if not source.is_file():
        raise ImproperlyConfigured(f"There is no site at {source}. Name its folder with --data.")
    if not environment.secret_key():
        raise data_folder.missing_key()
    try:
        if folder.exists() and any(folder.iterdir()):
            raise ImproperlyConfigured(f"{folder} is not empty. Name a new folder.")
        _copy(source, folder)
    except Damaged as damage:
        raise ImproperlyConfigured(
            f"No backup was made, since {source} is damaged: {damage}. Keep your earlier backups, "
            "and restore the latest as docs/deploy/backups.md shows."
        ) from None
    except (OSError, sqlite3.Error) as error:
        reason = getattr(error, "strerror", None) or error
        raise ImproperlyConfigured(f"Cannot back up to {folder}: {reason}.") from None


def _copy(source: Path, folder: Path) -> None:
    """The folder gets its name last, so that one which has it is whole."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    unfinished = Path(mkdtemp(prefix=".unfinished-", dir=folder.parent))
    try:
        with (
            closing(sqlite3.connect(source, timeout=20)) as site,
            closing(sqlite3.connect(unfinished / environment.DATABASE_FILE)) as copy,
        ):
            _read_whole(site, copy)
            check_database(copy)
        data_folder.keep_key(unfinished, environment.secret_key())
        unfinished.replace(folder)
    finally:
        shutil.rmtree(unfinished, ignore_errors=True)


def _read_whole(site: sqlite3.Connection, copy: sqlite3.Connection) -> None:
    try:
        site.backup(copy)  # in one step, and so from one moment, while writers go on
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise Damaged(error) from None
        raise

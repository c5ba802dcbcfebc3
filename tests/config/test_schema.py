import re
import sqlite3
from contextlib import closing

from tests.support.sites import cardpost, running_site


def schema(folder):
    """Give each table's columns and constraints in no order, and every index and trigger."""
    with closing(sqlite3.connect(folder / "cardpost.sqlite3")) as database:
        made = database.execute("SELECT name, sql FROM sqlite_master WHERE sql NOT NULL").fetchall()
        applied = sorted(database.execute("SELECT app, name FROM django_migrations"))
    return applied, {
        name: sorted(re.split(r", |^.*? \(", sql.removesuffix(")"))) for name, sql in made
    }


def test_a_new_site_has_what_the_migrations_would_have_made(tmp_path):
    with running_site(tmp_path, "", ""):
        done = cardpost("migrate", "--data", str(tmp_path), CARDPOST_SECRET_KEY="a key")
    assert done.returncode == 0, done.stderr
    applied, made = schema(tmp_path / "data")
    assert (applied, made) == schema(tmp_path)
    assert "event_no_update" in made

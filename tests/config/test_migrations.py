import re
import sqlite3
from contextlib import closing

import psycopg
import pytest

from tests.support import services
from tests.support.sites import cardpost

_BEGIN_UNSQUASHED = """
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
executor = MigrationExecutor(connection)
executor.loader.replace_migrations = False
executor.loader.build_graph()
apps = ("accounts", "games", "oauth2_provider")
firsts = [executor.loader.get_migration(app, "0001_initial") for app in apps]
state = executor._create_project_state()
for migration in firsts:
    state = executor.apply_migration(state, migration)
"""
_POSTGRES_SCHEMA = """
    SELECT concat_ws(' ', table_name, column_name, data_type, character_maximum_length,
        is_nullable, column_default, is_identity)
    FROM information_schema.columns WHERE table_schema = 'public'
    UNION ALL SELECT regexp_replace(indexdef, 'INDEX \\S+', '')
    FROM pg_indexes WHERE schemaname = 'public'
    UNION ALL SELECT conrelid::regclass || pg_get_constraintdef(oid) FROM pg_constraint
    UNION ALL SELECT tgname || ' ' || tgenabled::text FROM pg_trigger WHERE NOT tgisinternal
"""


def schema(folder, url):
    """Give the columns, constraints, indexes and triggers, in no order."""
    if url:
        with psycopg.connect(url) as database:
            return sorted(database.execute(_POSTGRES_SCHEMA), key=str)
    with closing(sqlite3.connect(folder / "cardpost.sqlite3")) as database:
        made = database.execute("SELECT name, sql FROM sqlite_master WHERE sql NOT NULL").fetchall()
    return {name: sorted(re.split(r", |^.*? \(", sql.removesuffix(")"))) for name, sql in made}


def migrated(folder, *first):
    folder.mkdir()
    with services.fresh_database(services.POSTGRES) as url:
        url_or_file = url or f"sqlite:///{folder}/cardpost.sqlite3"
        for words in (*first, ["migrate"]):
            done = cardpost(
                *words,
                DATABASE_URL=url_or_file,
                CARDPOST_SECRET_KEY="a key",
                CARDPOST_DATA=str(folder),
            )
            assert done.returncode == 0, done.stderr
        return done.stdout, schema(folder, url)


@pytest.mark.long
@pytest.mark.services
def test_the_squashed_migrations_make_what_the_originals_do(tmp_path):
    said, originals = migrated(tmp_path / "originals", ["shell", "--command", _BEGIN_UNSQUASHED])
    assert "0001_squashed" not in said
    said, squashed = migrated(tmp_path / "squashed")
    assert said.count("0001_squashed") == 3
    assert squashed == originals
    assert "event_no_" in str(squashed)

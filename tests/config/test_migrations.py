import re
import sqlite3
from contextlib import closing

import psycopg
import pytest

from tests.support import services
from tests.support.sites import cardpost

_POSTGRES_SCHEMA = """
    SELECT concat_ws(' ', table_name, column_name, data_type, character_maximum_length,
        is_nullable, column_default, is_identity)
    FROM information_schema.columns WHERE table_schema = 'public'
    UNION ALL SELECT regexp_replace(indexdef, 'INDEX \\S+', '') FROM pg_indexes WHERE schemaname = 'public'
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


def migrated(folder, *steps):
    folder.mkdir()
    with services.fresh_database(services.SUITE_POSTGRES) as url:
        for step in (*steps, ()):
            done = cardpost(
                "migrate",
                *step,
                "--data",
                str(folder),
                DATABASE_URL=url,
                CARDPOST_SECRET_KEY="a key",
            )
            assert done.returncode == 0, done.stderr
        return done.stdout, schema(folder, url)


@pytest.mark.long
@pytest.mark.services
def test_the_squashed_migrations_make_what_the_originals_do(tmp_path):
    begun = [(app, "0001_initial") for app in ("games", "oauth2_provider")]
    said, originals = migrated(tmp_path / "originals", *begun)
    assert "squashed" not in said
    said, squashed = migrated(tmp_path / "squashed")
    assert said.count("squashed") == 3
    assert squashed == originals
    assert "event_no_" in str(squashed)

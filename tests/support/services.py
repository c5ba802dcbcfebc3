"""The outside services that this run has, as named when it began."""

import os
from contextlib import contextmanager
from urllib.parse import urlsplit
from uuid import uuid4

import psycopg

# Kept under other names, since pytest's worker processes inherit an environment without them.
POSTGRES = os.environ.setdefault("TEST_POSTGRES", os.environ.get("DATABASE_URL", ""))
POSTGRES = POSTGRES if POSTGRES.startswith("postgres") else ""
REDIS = os.environ.setdefault("TEST_REDIS", os.environ.get("REDIS_URL", ""))


@contextmanager
def fresh_database(server):
    """Give the URL of a new, empty database on a PostgreSQL server; "" if there is no server."""
    if not server:
        yield ""
        return
    name = f"test_cardpost_{uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(server)._replace(path=f"/{name}").geturl()
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")

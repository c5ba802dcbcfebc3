"""Checking a copy of a site's SQLite database. It may be an earlier release's, so this is SQL."""

import sqlite3
import zlib
from datetime import UTC, datetime

import orjson

from games.engine.events import Event
from games.engine.fairness import chain_hash

_BEGUN = "SELECT id, secret, seq FROM games_game WHERE seq > 0 AND importer_id IS NULL"
_LOG = """
    SELECT seq, type, at, seat, "by", data, hash FROM games_event WHERE game_id = ? ORDER BY seq
"""


class Damaged(Exception):
    pass


def check_database(database: sqlite3.Connection) -> None:
    """SQLite checks its structure, but not the contents of long values. Games have their own."""
    try:
        (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise Damaged(verdict.splitlines()[-1])
        for game_id, secret, seq in database.execute(_BEGUN):
            if _whole_events(database, game_id, secret) != seq:
                raise Damaged(f"the log of game {game_id} is not whole")
        for (packed,) in database.execute("SELECT packed FROM games_transcript"):
            zlib.decompress(packed)
    except (sqlite3.DatabaseError, zlib.error, TypeError, ValueError) as error:
        raise Damaged(error) from None


def _whole_events(database: sqlite3.Connection, game_id: str, secret: str) -> int:
    count, previous = 0, ""
    for seq, kind, at, seat, by, data, stored in database.execute(_LOG, [game_id]):
        moment = datetime.fromisoformat(at).replace(tzinfo=UTC)
        event = Event(seq, kind, moment, seat, by, orjson.loads(data))
        if (previous := chain_hash(secret, previous, event)) != stored:
            break
        count += 1
    return count

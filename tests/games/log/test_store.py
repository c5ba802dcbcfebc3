from datetime import timedelta

import pytest
from django.db import IntegrityError, connection, transaction

from games.engine import commands
from games.log import cache, store
from games.log.models import EventRow
from games.models import Game
from games.play import actions
from tests.support.clients import ok
from tests.support.tables import later

COLUMNS = 'game_id, seq, type, at, seat, "by", data, hash'
FORGED = "game_id, seq, 'forged', at, seat, \"by\", data, hash FROM games_event"
ATTACKS = [
    "UPDATE games_event SET type = 'forged'",
    "DELETE FROM games_event WHERE seq = 1",
    "DELETE FROM games_event",
    f"INSERT INTO games_event ({COLUMNS}) SELECT {FORGED} WHERE true"
    " ON CONFLICT (game_id, seq) DO UPDATE SET type = 'forged'",
    *{
        "sqlite": [
            f"INSERT OR REPLACE INTO games_event ({COLUMNS}) SELECT {FORGED}",
            f"REPLACE INTO games_event (rowid, {COLUMNS})"
            f" SELECT rowid, {FORGED.replace('seq', '9')}",
            "UPDATE OR REPLACE games_event SET seq = 2",
        ],
        "postgresql": [
            "TRUNCATE games_event",
            "TRUNCATE games_game CASCADE",
            "MERGE INTO games_event USING (SELECT 1) AS one ON true WHEN MATCHED THEN DELETE",
        ],
    }[connection.vendor],
]


@pytest.mark.parametrize("statement", ATTACKS)
def test_no_statement_changes_or_removes_an_event(game, statement):
    before = list(EventRow.objects.values())
    connection.check_constraints()  # or PostgreSQL refuses TRUNCATE for another reason
    with (
        pytest.raises(IntegrityError, match="events cannot be changed or removed"),
        transaction.atomic(),
        connection.cursor() as cursor,
    ):
        cursor.execute(statement)
    assert list(EventRow.objects.values()) == before


def test_a_game_is_the_same_from_a_warm_stale_or_empty_cache(game, ann):
    stale = cache.tables[game["id"]]
    warm = ok(ann.move(game, "play As c1", "play 2c c1"))
    cache.tables[game["id"]] = stale
    assert ann.look(game) == warm
    cache.tables.clear()
    assert ann.look(game) == warm


def test_a_move_that_was_rolled_back_is_never_cached(game, ann, django_capture_on_commit_callbacks):
    user = Game.objects.get().seats[0].user
    with django_capture_on_commit_callbacks(execute=True), transaction.atomic():
        actions.move(game["id"], user, ["play As c1"])
        transaction.set_rollback(True)
    assert cache.tables[game["id"]].seq == 1


def test_a_slow_reader_does_not_put_an_older_table_in_the_cache(
    game, ann, django_capture_on_commit_callbacks
):
    row = store.load(game["id"])
    ok(ann.move(game, "play As c1"))
    with django_capture_on_commit_callbacks(execute=True):
        assert store.table(row).seq == 1
    assert cache.tables[game["id"]].seq == 2


@pytest.mark.parametrize("more", [[], ["play 2c c1"]], ids=["level", "ahead"])
def test_a_cached_table_from_another_history_is_not_believed(game, ann, more):
    """As when the database has gone back to a backup, and play has taken another course."""
    other = commands.move(cache.tables[game["id"]], 0, ["play Ks c2"], later(0)).saved()
    real = ok(ann.move(game, "play As c1", *more))
    cache.tables[game["id"]] = other._replace(at=other.at - timedelta(seconds=1))
    assert ann.look(game) == real


def test_the_cache_is_bounded(ann, bob, monkeypatch):
    monkeypatch.setattr(cache, "MOST", 2)
    cache.tables.clear()
    games = [ann.start(bob)["id"] for _ in range(3)]
    assert list(cache.tables) == games[1:]

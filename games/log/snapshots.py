"""Tables kept in the database, so that reading a game costs the same however long its log is."""

from collections.abc import Iterable
from contextlib import suppress

from django.db import OperationalError, transaction

from common import sql
from games.engine.table import Table
from games.history import snapshot
from games.log.models import Snapshot
from games.models import Game

SPAN = 50  # events
_WITHIN_A_TURN = 10  # events, since a solitaire or a live game has no turn's end
_LATEST = """
    SELECT packed FROM games_snapshot
    WHERE game_id = %s AND span <= %s AND seq <= %s AND code = %s ORDER BY span DESC LIMIT 1
"""
_OR_REPLACE = """
    ON CONFLICT (game_id, span)
    DO UPDATE SET seq = excluded.seq, code = excluded.code, packed = excluded.packed
"""


def latest(game: Game, seq: int) -> Table | None:
    """Give one from no later than `seq`. The caller is to check its hash against the log."""
    found = sql.rows(_LATEST, game.pk, seq // SPAN, seq, snapshot.CODE)
    return snapshot.load(bytes(found[0][0]), game.rules, game.secret) if found else None


def writes_if_due(game: Game, table: Table) -> list[sql.Write]:
    """Prepare one to go with a table's unsaved events, if they end a turn or it is a long one."""
    before = table.unsaved[0].seq - 1
    ends_turn = table.result or table.turn_began > before > 0
    then, now = ((seq - table.turn_began) // _WITHIN_A_TURN for seq in (before, table.seq))
    return _writes(game, table) if ends_turn or now > max(then, 0) else []


def keep(game: Game, tables: Iterable[Table]) -> None:
    """Keep what a reader has had to replay. That is no reason for it to wait, or to fail."""
    row = Game.objects.filter(pk=game.pk, secret=game.secret).values("pk")
    writes = [write for table in tables for write in _writes(game, table)]
    with suppress(OperationalError), transaction.atomic():
        if row.select_for_update(skip_locked=True):  # the game's lock comes first, as for writers
            for write in writes:
                sql.write([write])


def forget(game_id: str) -> None:
    Snapshot.objects.filter(game=game_id).delete()


def _writes(game: Game, table: Table) -> list[sql.Write]:
    row = {"game_id": game.pk, "span": table.seq // SPAN, "seq": table.seq, "code": snapshot.CODE}
    (insert,) = sql.insert(Snapshot, row | {"packed": snapshot.dump(table)})
    return [insert._replace(query=insert.query + _OR_REPLACE)]

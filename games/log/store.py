"""The log: load it, replay it and append to it. Nothing else writes events."""

from collections import OrderedDict
from collections.abc import Sequence
from functools import partial
from threading import Lock
from typing import Any

from django.db import IntegrityError, connection, transaction

from accounts.models import User
from common import sql
from games.engine.commands import timeout_due
from games.engine.events import Event
from games.engine.replay import BrokenLog, catch_up, replay
from games.engine.table import MAX_EVENTS, Table
from games.history import transcript
from games.history.statistics import summarize
from games.log.models import EventRow, Transcript
from games.models import ACTIVE, FINISHED, Game, Seat

CACHED_TABLES = 2000

# Only committed events fill it. Each table is checked when used, since a restore can undo events.
_tables: OrderedDict[str, Table] = OrderedDict()
_tables_lock = Lock()


_GAME, _SEAT = sql.Columns(Game), sql.Columns(Seat)
_USER = sql.Columns(
    User, "id", "name", "username_key", "is_bot", "time_zone", "quiet_from", "quiet_until"
)
_EVENT = sql.Columns(EventRow, *Event._fields)
_GAME_WITH_SEATS = f"""
    SELECT {_GAME}, {_SEAT}, {_USER} FROM games_game
    JOIN games_seat ON games_seat.game_id = games_game.id
    LEFT JOIN accounts_user ON accounts_user.id = games_seat.user_id
    WHERE games_game.id = %s ORDER BY games_seat.number
"""
_EVENTS = f"""
    SELECT {_EVENT} FROM games_event WHERE game_id = %s AND seq > %s AND seq <= %s ORDER BY seq
"""


class Overtaken(Exception):
    """Another writer appended first."""


def load(game_id: str, *, lock: bool = False) -> Game | None:
    """Give a game's row, with its seats and their people."""
    # The lock is a query of its own. A join that waited for it would show the earlier seats.
    if lock and connection.features.has_select_for_update:
        sql.rows("SELECT 1 FROM games_game WHERE id = %s FOR UPDATE", game_id)
    if not (found := sql.rows(_GAME_WITH_SEATS, game_id)):
        return None
    game = _GAME.load(found[0])
    game.seats = [_SEAT.load(row[len(_GAME) :]) for row in found]
    for seat, row in zip(game.seats, found, strict=True):
        seat.game = game
        seat.user = _USER.load(row[-len(_USER) :]) if seat.user_id else None
    return game


def events(game: Game, after: int = 0, upto: int | None = None) -> list[Event]:
    if game.importer_id:
        return transcript.log_in(bytes(Transcript.objects.get(game=game.pk).packed))[after:upto]
    return logged(game.pk, after, MAX_EVENTS if upto is None else upto)


def logged(game_id: str, after: int, upto: int) -> list[Event]:
    return [Event(*_EVENT.values(row)) for row in sql.rows(_EVENTS, game_id, after, upto)]


def transcripts(games: Sequence[Game]) -> dict[str, bytes]:
    """Give the transcript of each finished game. One that is missing is written from the log."""
    finished = [game for game in games if game.result]
    rows = Transcript.objects.filter(game__in=finished).values_list("game", "packed")
    kept = {game_id: bytes(packed) for game_id, packed in rows}
    return {
        game.pk: kept.get(game.pk) or transcript.write(game.rules, events(game), len(game.seats))
        for game in finished
    }


def table(game: Game) -> Table:
    """Give the table that goes with the row of a game that has begun."""
    if game.importer_id:  # it is not cached, since a later import can replace its log
        return replayed(game)
    cached = _tables.get(game.pk)
    if cached and (cached.seq, cached.at) == (game.seq, game.updated_at):
        return cached
    behind = cached and cached.seq < game.seq
    found = _caught_up(cached, events(game, cached.seq, game.seq)) if cached and behind else None
    found = found or replayed(game, game.seq)
    if found.seq != game.seq:
        raise BrokenLog(found.seq + 1, "it is missing")
    _keep(game, found)
    return found


def table_after(game: Game, news: Sequence[Event]) -> Table | None:
    """Give the table after these committed events, if that takes no query."""
    cached = _tables.get(game.pk)
    if cached and cached.seq == news[0].seq - 1 and (cached := _caught_up(cached, news)):
        _remember(game.pk, cached)
    return cached if cached and cached.hash == news[-1].hash else None


def replayed(game: Game, upto: int | None = None) -> Table:
    return replay(game.rules, events(game, upto=upto), game.secret, game.given_seed)


def append(game: Game, table: Table, columns: dict[str, Any], *also: sql.Write) -> Table:
    """Write a table's new events, the game's `derived` columns and whatever goes with them.

    It needs no lock: a writer who was overtaken finds its first `seq` taken, and writes nothing.
    """
    first = table.unsaved[0].seq
    rows = ({"game_id": game.pk, **event._asdict()} for event in table.unsaved)
    try:
        # The game's row comes first, as it does for those who lock it, or two could deadlock.
        sql.write([*sql.update(Game, game.pk, columns), *sql.insert(EventRow, *rows), *also])
    except IntegrityError as error:
        if logged(game.pk, first - 1, first):
            raise Overtaken from error
        raise
    if table.result:
        transcribe(game, events(game))
    saved = table.saved()
    _keep(game, saved)
    return saved


def transcribe(game: Game, log: list[Event]) -> None:
    Transcript(game=game, packed=transcript.write(game.rules, log, len(game.seats))).save()


def derived(game: Game, table: Table) -> dict[str, Any]:
    """Give the columns of a game's row that follow from its log."""
    due = [table.at if table.bot_is_next else timeout_due(table), table.next_due]
    return {
        "status": FINISHED if table.result else ACTIVE,
        "seq": table.seq,
        "to_move": sum(1 << seat for seat in table.to_move),
        "out": 0 if table.result else sum(1 << seat for seat in table.gone),
        "deadline": table.deadline,
        "paused": table.paused,
        "wake_at": min(filter(None, due), default=None),
        "result": table.result.as_json() if table.result else None,
        "summary": summarize(table) if table.result else None,
        "updated_at": table.at,
    }


def _caught_up(cached: Table, news: Sequence[Event]) -> Table | None:
    """Give None if the events do not follow from the cached table. A whole replay then decides."""
    try:
        return catch_up(cached, news)
    except BrokenLog:
        return None


def _keep(game: Game, table: Table) -> None:
    transaction.on_commit(partial(_remember, game.pk, table))


def _remember(game_id: str, table: Table) -> None:
    with _tables_lock:
        if table.seq >= _tables.get(game_id, table).seq:  # a slow reader may bring an older one
            _tables[game_id] = table
        _tables.move_to_end(game_id)
        if len(_tables) > CACHED_TABLES:
            _tables.popitem(last=False)

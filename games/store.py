"""The log: load it, replay it and append to it. Nothing else writes events."""

from collections import OrderedDict
from collections.abc import Sequence
from threading import Lock
from typing import Any

from django.db import transaction

from games.engine.commands import timeout_due
from games.engine.events import Event
from games.engine.replay import BrokenLog, catch_up, replay
from games.engine.table import Table
from games.history import transcript
from games.history.statistics import summarize
from games.models import ACTIVE, FINISHED, EventRow, Game, Transcript

CACHED_TABLES = 2000

# Only ever filled from committed events, so an entry can be behind the log but never wrong.
_tables: OrderedDict[str, Table] = OrderedDict()
_tables_lock = Lock()


class Overtaken(Exception):
    """Another writer appended first."""


def events(game: Game, after: int = 0, upto: int | None = None) -> list[Event]:
    if game.importer_id:
        return transcript.log_in(bytes(Transcript.objects.get(game=game.pk).packed))[after:upto]
    rows = EventRow.objects.filter(game=game, seq__gt=after)
    if upto is not None:
        rows = rows.filter(seq__lte=upto)
    return [Event(*row) for row in rows.order_by("seq").values_list(*Event._fields)]


def transcripts(games: Sequence[Game]) -> dict[str, bytes]:
    """Give those of the finished games among these. A missing one only costs time."""
    finished = [game for game in games if game.result]
    rows = Transcript.objects.filter(game__in=finished).values_list("game", "packed")
    kept = {game_id: bytes(packed) for game_id, packed in rows}
    return {
        game.pk: kept.get(game.pk) or transcript.write(game.rules, events(game), len(game.seats))
        for game in finished
    }


def table(game: Game) -> Table:
    """Give the table that goes with the row of a game that has begun."""
    if game.importer_id:  # a better copy may take its log's place, so none is kept
        return replayed(game)
    cached = _tables.get(game.pk)
    if cached and cached.seq == game.seq:
        return cached
    if cached and cached.seq < game.seq:
        found = catch_up(cached, events(game, cached.seq, game.seq))
    else:
        found = replayed(game, game.seq)
    if found.seq != game.seq:
        raise BrokenLog(found.seq + 1, "it is missing")
    _keep(game, found)
    return found


def replayed(game: Game, upto: int | None = None) -> Table:
    return replay(game.rules, events(game, upto=upto), game.secret, game.given_seed)


def append(game: Game, table: Table) -> Table:
    """Write a table's new events and all that derives from them, in the caller's transaction."""
    columns = derived(game, table)
    if not Game.objects.filter(pk=game.pk, seq=table.seq - len(table.unsaved)).update(**columns):
        raise Overtaken
    EventRow.objects.bulk_create(EventRow(game=game, **event._asdict()) for event in table.unsaved)
    vars(game).update(columns)
    if table.result:
        transcribe(game, events(game))
    saved = table.saved()
    _keep(game, saved)
    return saved


def transcribe(game: Game, log: list[Event]) -> None:
    Transcript(game=game, packed=transcript.write(game.rules, log, len(game.seats))).save()


def derived(game: Game, table: Table) -> dict[str, Any]:
    """Give the columns of a game's row that follow from its log."""
    bot_is_next = table.turn and game.seats[table.turn.seat].bot
    due = [table.at if bot_is_next else timeout_due(table), table.next_due]
    return {
        "status": FINISHED if table.result else ACTIVE,
        "seq": table.seq,
        "to_move": sum(1 << seat for seat in table.to_move),
        "deadline": table.deadline,
        "paused": table.paused,
        "wake_at": min(filter(None, due), default=None),
        "result": table.result.as_json() if table.result else None,
        "summary": summarize(table) if table.result else None,
        "updated_at": table.at,
    }


def _keep(game: Game, table: Table) -> None:
    def remember() -> None:
        with _tables_lock:
            _tables[game.pk] = table
            _tables.move_to_end(game.pk)
            if len(_tables) > CACHED_TABLES:
                _tables.popitem(last=False)

    transaction.on_commit(remember)

"""The last step of every change at a table."""

from datetime import datetime
from functools import partial

from django.db import transaction

from accounts import sql
from accounts.notices import outbox
from games import store
from games.engine.autoplay import auto_pass
from games.engine.table import Table
from games.models import Game
from games.services import calling, metrics, telling
from games.services.finding import Standing
from games.services.nudges import LOOK_AHEAD, nudge_streams, nudge_webhooks, nudge_worker


def save(game: Game, table: Table, *also: sql.Write) -> Standing:
    """Make any automatic passes, append the new events, and tell whoever waits on them."""
    if not table.unsaved:
        return Standing(game, table)
    table = with_auto_passes(game, table, table.at)
    notices, calls = outbox.posting(telling.of_events(game, table)), calling.of_events(game, table)
    saved = store.append(game, table, *notices, *calls, *also)
    transaction.on_commit(partial(_announce, game, table, bool(calls)))
    return Standing(game, saved)


def with_auto_passes(game: Game, table: Table, at: datetime) -> Table:
    return auto_pass(table, [seat.number for seat in game.seats if seat.auto_pass], at)


def _announce(game: Game, table: Table, has_calls: bool) -> None:
    nudge_streams(game, table.unsaved)
    if game.wake_at and game.wake_at <= table.at + LOOK_AHEAD:
        nudge_worker(game.pk, game.wake_at)
    if has_calls:
        nudge_webhooks()
    for event in table.unsaved:
        if event.type == "move":
            metrics.MOVES.labels(game.name, event.by).inc()

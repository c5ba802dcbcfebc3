"""The last step of every change at a table."""

from functools import partial

from django.db import transaction

from accounts.notices import outbox
from games import store
from games.engine.autoplay import auto_pass
from games.engine.table import Table
from games.models import Game
from games.services import calling, telling
from games.services.finding import Standing
from games.services.nudges import LOOK_AHEAD, nudge_streams, nudge_worker


def save(game: Game, table: Table) -> Standing:
    """Make any automatic passes, append the new events, and tell whoever waits on them."""
    table = auto_pass(table, [seat.number for seat in game.seats if seat.auto_pass], table.at)
    notices = telling.of_events(game, table)  # while the row still has the old deadline
    news = list(calling.of_events(game, table))
    table = store.append(game, table)
    outbox.post(notices)
    calling.post(game, *news)
    transaction.on_commit(partial(nudge_streams, game))
    if game.wake_at and game.wake_at <= table.at + LOOK_AHEAD:
        transaction.on_commit(partial(nudge_worker, game.pk, game.wake_at))
    return Standing(game, table)

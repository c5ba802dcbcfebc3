"""What happens to a person whose deadline has passed. A bot is only ever late by our own fault."""

from datetime import datetime
from functools import partial

from django.utils import timezone

from games.clocks import scheduling
from games.engine import commands
from games.engine.autoplay import play_turn
from games.engine.table import Table
from games.log import outages, pipeline, store
from games.models import Game


def command_for(game: Game) -> pipeline.Command | None:
    """Give the command that times out whoever is late, or None while that is in doubt.

    Doubt is settled here, before the pipeline reads the outages. The other way round, an outage
    that was written in between would be missed.
    """
    due, now = game.deadline, timezone.now()
    bot_is_next = any(seat.bot and game.to_move >> seat.number & 1 for seat in game.seats)
    if due is None or due > now or bot_is_next:
        return lambda table, at: table
    if not outages.in_doubt(due, now):
        return partial(_time_out, game)
    # The next pulse usually settles it, and that comes sooner than the next sweep.
    if now < (settled := due + outages.PULSE_EVERY * 1.2):
        scheduling.nudge(game.pk, settled)
    return None


def _time_out(game: Game, table: Table, at: datetime) -> Table:
    if not table.turn or commands.timeout_due(table) != game.deadline:
        return table  # an outage has moved the deadline, or the timeout is in the log already
    if idle := table.rules.idle_move(table.state, table.turn.seat):
        return commands.move(table, table.turn.seat, [idle], at, "system")  # she had no choice
    table = commands.time_out(table, at)
    if table.unsaved[-1].data["policy"] != "autoplay":
        return table
    return play_turn(table, table.rules.stand_in, partial(store.events, game), at, "system")

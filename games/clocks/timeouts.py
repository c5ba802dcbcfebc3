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


def command_for(game: Game) -> pipeline.Command:
    """Give the command that times out whoever is late, if anyone is.

    Doubt is settled here, before the pipeline reads the outages. The other way round, an outage
    that was written in between would be missed.
    """
    due, now = game.deadline, timezone.now()
    passed = due is not None and due <= now
    in_doubt = due is not None and passed and outages.in_doubt(due, now)

    def time_out(table: Table, at: datetime) -> Table:
        if not table.turn or game.seats[table.turn.seat].bot:
            return table
        if not (due and passed and commands.timeout_due(table) == due):
            return table
        if in_doubt:
            # The next pulse usually settles it, and that comes sooner than the next sweep.
            if at < (settled := due + outages.PULSE_EVERY * 1.2):
                scheduling.nudge(game.pk, settled)
            return table
        if idle := table.rules.idle_move(table.state, table.turn.seat):
            return commands.move(table, table.turn.seat, [idle], at, "system")  # she had no choice
        table = commands.time_out(table, at)
        if table.unsaved[-1].data["policy"] != "autoplay":
            return table
        return play_turn(table, table.rules.stand_in, partial(store.events, game), at, "system")

    return time_out

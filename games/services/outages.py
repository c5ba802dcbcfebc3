"""Noticing that the site was down, and giving that time back.

The site is well while both a web process and the sweep are alive. Neither can report its own
death, so each leaves a pulse, and a gap in them is an outage.
"""

from datetime import datetime, timedelta

from django.db import connection, transaction
from django.utils import timezone

from accounts import sql
from games.engine import absences
from games.engine.table import Table
from games.models import ACTIVE, Game, Outage, Pulse

PULSE_SECONDS = 2
FRESH = timedelta(seconds=5)
SHORTEST = timedelta(seconds=10)
_PULSE, _OUTAGE = sql.Columns(Pulse), sql.Columns(Outage)
_ENDED_AFTER = f"SELECT {_OUTAGE} FROM games_outage WHERE until > %s ORDER BY until"


def pulse() -> None:
    """Show that a web process is alive."""
    now = timezone.now()
    if not Pulse.objects.update(web_at=now):
        Pulse.objects.get_or_create({"web_at": now, "well_at": now}, pk=1)


def witness() -> None:
    """Show that the sweep is alive too, and write down the outage that this ends, if any."""
    last, now = _last_pulse(), timezone.now()
    if last is None or now - last.web_at > FRESH:
        return
    unchanged = Pulse.objects.filter(well_at=last.well_at)  # sweeps may run side by side
    if now - last.well_at > SHORTEST:
        with transaction.atomic():
            if unchanged.update(well_at=now):
                Outage.objects.create(since=last.well_at, until=now)
                _wake_running_clocks(last.well_at, now)
    elif last.web_at > last.well_at:
        unchanged.update(well_at=last.web_at)


def all_is_well() -> bool:
    return Pulse.objects.filter(well_at__gte=timezone.now() - SHORTEST).exists()


def give_back(table: Table, now: datetime) -> Table:
    """Credit a running clock with what it is owed, for an outage that is not over yet too."""
    if not (table.clock and table.clock.since and table.deadline):
        return table
    last = _last_pulse()  # before the rows, or one written in between would be in neither
    since = connection.ops.adapt_datetimefield_value(table.clock.since)
    for outage in map(_OUTAGE.load, sql.rows(_ENDED_AFTER, since)):
        table = absences.outage(table, outage.since, outage.until, now)
    if last and now - last.well_at > SHORTEST:
        table = absences.outage(table, last.well_at, now, now)
    return table


def in_doubt(deadline: datetime, now: datetime) -> bool:
    """Say whether a deadline may yet turn out to have fallen in an outage."""
    last = _last_pulse()
    return last is not None and last.well_at < deadline and now - last.well_at > FRESH


def _last_pulse() -> Pulse | None:
    return next(map(_PULSE.load, sql.rows(f"SELECT {_PULSE} FROM games_pulse")), None)


def _wake_running_clocks(since: datetime, now: datetime) -> None:
    """Have each game take its time back now, so that it shows its true deadline."""
    running = Game.objects.filter(status=ACTIVE, deadline__gt=since).order_by("pk")
    Game.objects.filter(pk__in=running.select_for_update().values("pk")).update(wake_at=now)

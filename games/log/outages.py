"""Noticing that the site was down or slow, and giving that time back.

The site is well while a web process and the sweep are both alive. Neither can report its own death,
so each leaves a pulse, and a long gap in them is an outage, which every running clock gets back.

A web process's pulse also says that it has answered every request which had come by then. Nobody
is late until all of them have said so of her deadline. A pulse that is delayed is a brief outage,
which matters only to a clock that runs out in it or soon after.
"""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta

from django.db import connection, transaction
from django.utils import timezone

from common import sql
from games.engine import absences
from games.engine.clock import Clock
from games.engine.table import Table
from games.log.models import Outage, Pulse, WebProcess
from games.models import ACTIVE, Game

PULSE_EVERY = timedelta(seconds=1)
SLOW = timedelta(seconds=2.5)  # between one pulse and the next
FRESH = timedelta(seconds=5)
SHORTEST = timedelta(seconds=10)
DEAD_AFTER = timedelta(seconds=20)
LEAST_GRACE, BRIEF_GRACE = timedelta(seconds=10), timedelta(minutes=5)
_BRIEF_KEPT_FOR = timedelta(days=30)
_PULSE, _OUTAGE, _PROCESS = sql.Columns(Pulse), sql.Columns(Outage), sql.Columns(WebProcess)
_ENDED_AFTER = f"""
    SELECT {_OUTAGE} FROM games_outage WHERE until > %s AND (until > %s OR NOT brief) ORDER BY since
"""


@transaction.atomic
def pulse(process: str, answered_at: datetime, troubled: bool = False) -> None:
    """Show that a web process is alive, and has answered all that had come by `answered_at`."""
    own, last = WebProcess.objects.filter(pk=process), _last_pulse()
    before, now = own.values_list("answered_at", flat=True).first(), timezone.now()
    if last is None:
        Pulse.objects.get_or_create({"web_at": answered_at, "well_at": answered_at}, pk=1)
    elif troubled or before is None or now - before > SLOW:  # a start may be a restart
        Outage.objects.create(since=before or last.web_at, until=now, brief=True)
    if not own.update(answered_at=answered_at):
        WebProcess.objects.create(pk=process, answered_at=answered_at)
    Pulse.objects.filter(web_at__lt=answered_at).update(web_at=answered_at)


def forget(*processes: str) -> None:
    """Stop waiting for these web processes, or with none named for all. A live one comes back."""
    WebProcess.objects.filter(**({"pk__in": processes} if processes else {})).delete()


def note_sweep() -> None:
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
    for process in _processes():
        if now - process.answered_at > DEAD_AFTER:
            _give_up_on(process, now)


def all_is_well() -> bool:
    return Pulse.objects.filter(well_at__gte=timezone.now() - SHORTEST).exists()


def give_back(table: Table, now: datetime) -> Table:
    """Give a running clock the time that outages took, including one that is still going on."""
    if not (table.clock and table.clock.since and table.deadline):
        return table
    last = _last_pulse()  # before the rows, or one written in between would be in neither
    bounds = (table.clock.since, table.deadline - BRIEF_GRACE)
    rows = sql.rows(_ENDED_AFTER, *map(connection.ops.adapt_datetimefield_value, bounds))
    for outage in _merged(map(_OUTAGE.load, rows)):
        assert table.clock
        grace = _grace(table.clock, outage)
        if not outage.brief or table.clock.has_run_out(min(now, outage.until + grace)):
            seconds = int(grace.total_seconds())
            table = absences.outage(table, outage.since, outage.until, now, seconds)
    if last and now - last.well_at > SHORTEST:
        table = absences.outage(table, last.well_at, now, now)
    return table


def in_doubt(deadline: datetime, now: datetime) -> bool:
    """Say whether a move may have come in time, or the deadline may have fallen in an outage."""
    if (last := _last_pulse()) is None:
        return False
    answered_at = min([last.web_at, *(process.answered_at for process in _processes())])
    return answered_at < deadline or (last.well_at < deadline and now - last.well_at > FRESH)


def prune() -> None:
    Outage.objects.filter(brief=True, until__lt=timezone.now() - _BRIEF_KEPT_FOR).delete()


def _grace(clock: Clock, outage: Outage) -> timedelta:
    """Give the least time that a player has afterwards. Nobody can know when the site is back."""
    most = BRIEF_GRACE if outage.brief else max(BRIEF_GRACE, outage.until - outage.since)
    return max(min(timedelta(seconds=clock.turn_seconds / 5), most), LEAST_GRACE)


def _merged(outages: Iterable[Outage]) -> Iterator[Outage]:
    """Join those that overlap, as when several processes have seen the same one."""
    held = None
    for outage in outages:
        if held and outage.since <= held.until:
            held.until, held.brief = max(held.until, outage.until), held.brief and outage.brief
            continue
        if held:
            yield held
        held = outage
    if held:
        yield held


@transaction.atomic
def _give_up_on(process: WebProcess, now: datetime) -> None:
    """Requests may have gone to it unanswered, for as long as it has been silent."""
    if WebProcess.objects.filter(pk=process.pk, answered_at=process.answered_at).delete()[0]:
        Outage.objects.create(since=process.answered_at, until=now, brief=True)


def _last_pulse() -> Pulse | None:
    return next(map(_PULSE.load, sql.rows(f"SELECT {_PULSE} FROM games_pulse")), None)


def _processes() -> list[WebProcess]:
    return [_PROCESS.load(row) for row in sql.rows(f"SELECT {_PROCESS} FROM games_webprocess")]


def _wake_running_clocks(since: datetime, now: datetime) -> None:
    """Have each game take its time back now, so that it shows its true deadline."""
    running = Game.objects.filter(status=ACTIVE, deadline__gt=since).order_by("pk")
    Game.objects.filter(pk__in=running.select_for_update().values("pk")).update(wake_at=now)

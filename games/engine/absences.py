"""Time that does not count: a player's vacation, and the site's own outage."""

from datetime import datetime, timedelta

from common.values import Json, timestamp
from games.engine.events import to_milliseconds
from games.engine.table import Table


def vacation(table: Table, seat: int, until: datetime | None, at: datetime) -> Table:
    """Stop a seat's clock until a time, or with None end its vacation early."""
    if table.clock is None or table.result or seat in table.gone:
        return table
    at, until = table.moment(at), until and to_milliseconds(until)
    table = table._replace(clock=table.clock.with_vacation(seat, until or at, at))
    return table.note("vacation", at, seat, "player", {"until": until and timestamp(until)})


def outage(table: Table, since: datetime, until: datetime, at: datetime, grace: int = 0) -> Table:
    """Give back as much of an outage as the clock ran through, and has not been given back.

    The clock goes on from `grace` seconds, if it had less.
    """
    clock = table.clock
    if clock is None or clock.since is None or clock.paused or clock.late:
        return table
    since, until = max(to_milliseconds(since), clock.since), to_milliseconds(until)
    if until <= since or clock.has_run_out(since):
        return table
    left = clock.left_at(since)
    data: Json = {"since": timestamp(since), "until": timestamp(until)}
    if left < timedelta(seconds=grace):
        left, data["seconds"] = timedelta(seconds=grace), grace
    table = table._replace(clock=clock.set_to(left, until))
    return table.note("outage", at, clock.seat, "system", data)

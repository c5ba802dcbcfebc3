"""One try of a row: the lease, the sending, and the rule for trying again."""

import logging
import random
import time
from collections.abc import Awaitable, Iterator
from datetime import datetime, timedelta

from django.db import InterfaceError, OperationalError, transaction
from django.utils import timezone

from common.outbox.channel import Channel, Outcome, Row, Undeliverable
from common.outbox.models import Outgoing
from common.stopping import stopping

logger = logging.getLogger(__name__)

_SPREAD_FROM = timedelta(minutes=1)  # longer waits vary a little, so that a backlog spreads out
_OUR_FAULT = Outcome("Something went wrong on the server.")


def take_due(channel: Channel[Row]) -> Iterator[tuple[Row, Awaitable[Outcome]]]:
    """Lease due rows one by one, and give each with its sending."""
    while not stopping.is_set():
        now = timezone.now()
        due = channel.ready(now).filter(due_at__lte=now)
        # Untried rows go first, so that news does not wait behind a dead receiver's retries.
        if (row := due.order_by("tries", "due_at").first()) is None:
            return
        if _lease(channel, row, now) and (sending := _prepare(channel, row)):
            yield row, sending


async def send(sending: Awaitable[Outcome]) -> Outcome:
    began = time.monotonic()
    try:
        outcome = await sending
    except Exception:
        logger.exception("Something in the outbox could not be sent.")
        outcome = _OUR_FAULT
    return outcome._replace(milliseconds=round((time.monotonic() - began) * 1000))


@transaction.atomic
def record(channel: Channel[Row], row: Row, outcome: Outcome) -> None:
    outcome = outcome._replace(error=one_line(outcome.error))
    now, stored = timezone.now(), channel.rows().filter(pk=row.pk)
    again = _next_try(channel, row, now) if outcome.error and not outcome.final else None
    channel.record(row, outcome, given_up=bool(outcome.error and not again))
    if not outcome.error:
        stored.update(status=Outgoing.SENT, due_at=None, error="", sent_at=now)
    elif again:  # unless it has been called off meanwhile
        stored.filter(status=Outgoing.WAITING).update(due_at=again, error=outcome.error)
    else:
        stored.update(status=Outgoing.FAILED, due_at=None, error=outcome.error)


def renew(channel: Channel[Row], row: Row) -> None:
    """Keep a row whose try is still under way from coming due."""
    leased = channel.rows().filter(pk=row.pk, tries=row.tries, status=Outgoing.WAITING)
    leased.update(due_at=timezone.now() + channel.lease)


def one_line(reason: str) -> str:
    """Make another server's words fit to keep and to log."""
    return "".join(filter(str.isprintable, " ".join(reason.split())))[:300]


@transaction.atomic
def _lease(channel: Channel[Row], row: Row, now: datetime) -> bool:
    """A leased row is due again later, in case its worker dies."""
    still_due = channel.rows().filter(pk=row.pk, due_at__lte=now)
    row.tries += 1
    won = channel.reserve(row, now) and still_due.update(
        due_at=now + channel.lease, tries=row.tries
    )
    transaction.set_rollback(not won)
    return bool(won)


def _prepare(channel: Channel[Row], row: Row) -> Awaitable[Outcome] | None:
    try:
        return channel.prepare(row)
    except Undeliverable as fault:
        record(channel, row, Outcome(str(fault), final=True))
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        logger.exception("Something in the outbox could not be written.")
        record(channel, row, _OUR_FAULT)
    return None


def _next_try(channel: Channel[Row], row: Row, now: datetime) -> datetime | None:
    if row.tries >= channel.most_tries or now - row.created_at >= channel.longest_trying:
        return None
    wait = channel.waits[min(row.tries, len(channel.waits)) - 1]
    return now + (wait * random.uniform(1, 1.1) if wait >= _SPREAD_FROM else wait)

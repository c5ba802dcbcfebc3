"""Take deliveries from the outbox and send them, with no lock held meanwhile."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta
from threading import Semaphore

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from accounts.models import Delivery, Notice
from accounts.notices import mail, push, quiet
from accounts.notices.failures import Delayed, Undeliverable, one_line
from accounts.notices.kinds import ASKED_FOR, CHANNELS, EMAIL, PUSH, goes_by
from accounts.notices.letters import Letter
from accounts.stopping import stopping

logger = logging.getLogger(__name__)

Writer = Callable[[Notice], Letter | None]  # None, if the notice is no longer true

THREADS_FOR_EACH_CHANNEL = 2
FIRST_WAIT = timedelta(seconds=5)
LONGEST_WAIT = timedelta(minutes=10)
GIVE_UP_AFTER = timedelta(days=3)
_LEASE = timedelta(minutes=2)  # longer than any attempt; then its courier is taken for dead
_SHIFT = 100  # deliveries, after which the sweep sends a fresh task
_SENDERS = {EMAIL: mail.send, PUSH: push.send}
_free = {channel: Semaphore(THREADS_FOR_EACH_CHANNEL) for channel in CHANNELS}


def deliver(channel: str, write: Writer) -> None:
    """Send what is due. A channel that hangs keeps only its own share of a worker's threads."""
    if not _free[channel].acquire(blocking=False):
        return
    try:
        for _ in range(_SHIFT):
            now = timezone.now()
            due = Delivery.objects.filter(channel=channel, due_at__lte=now)
            # Untried ones first, so that a dead receiver's retries keep nobody else waiting.
            queue = due.select_related("notice__user", "device").order_by("tries", "due_at")
            if stopping.is_set() or (delivery := queue.first()) is None:
                return
            if due.filter(pk=delivery.pk).update(due_at=now + _LEASE, tries=delivery.tries + 1):
                _attempt(delivery, write, now)
    finally:
        _free[channel].release()


def _attempt(delivery: Delivery, write: Writer, now: datetime) -> None:
    notice, row = delivery.notice, Delivery.objects.filter(pk=delivery.pk)
    morning = notice.kind not in ASKED_FOR and quiet.held_until(notice.user, now, notice.deadline)
    try:
        if not (letter := _still_wanted(delivery) and write(notice)):
            row.delete()
        elif morning:
            row.update(due_at=morning, tries=delivery.tries)
        else:
            _SENDERS[delivery.channel](delivery, letter)
            row.update(status=Delivery.SENT, due_at=None, error="", sent_at=timezone.now())
    except Undeliverable as fault:
        _record(delivery, str(fault), retry=False)
    except Delayed as fault:
        _record(delivery, str(fault), retry=True)
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        logger.exception("A notice could not be made.")
        _record(delivery, "Something went wrong on the server.", retry=True)


def _still_wanted(delivery: Delivery) -> bool:
    reachable = delivery.channel == EMAIL or delivery.device is not None
    return reachable and goes_by(delivery.channel, delivery.notice.user, delivery.notice.kind)


def _record(delivery: Delivery, reason: str, retry: bool) -> None:
    reason = one_line(reason)
    logger.warning("A notice by %s did not go. %s", delivery.channel, reason)
    now, row = timezone.now(), Delivery.objects.filter(pk=delivery.pk)
    if retry and now - delivery.created_at < GIVE_UP_AFTER:
        wait = min(FIRST_WAIT * 2 ** min(delivery.tries, 10), LONGEST_WAIT)
        row.update(due_at=now + wait, error=reason)
    else:
        row.update(due_at=None, error=reason, status=Delivery.FAILED)

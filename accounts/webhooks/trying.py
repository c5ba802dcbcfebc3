"""One try of a call: take it from the outbox, make it, and record what came of it."""

import random
import time
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

import standardwebhooks
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Call, Webhook
from accounts.notices import guarded, outbox
from accounts.notices.failures import Delayed, Undeliverable, one_line
from accounts.notices.kinds import WEBHOOK_OFF
from accounts.webhooks import calls, hooks

# Between one try and the next. They add up to over three days.
WAITS = [
    *(timedelta(seconds=seconds) for seconds in (5, 30, 120, 600, 1800)),
    *(timedelta(hours=hours) for hours in (1, 2, 4, 8, 12, 24, 24)),
]
LONGEST_REST = timedelta(hours=1)
ATTEMPTS_KEPT = 20
_LEASE = timedelta(seconds=guarded.SECONDS + 15)  # then whoever took it is taken for dead


class Outcome(NamedTuple):
    milliseconds: int
    status: int | None
    error: str
    rest: timedelta = timedelta()  # that the receiver asked for


def any_due() -> bool:
    return outbox.has_due(Call.objects.filter(webhook__in=_free(timezone.now())))


def take_due(most: int) -> Iterator[Call]:
    """Lease up to this many webhooks that have a call due, and give one call of each."""
    now = timezone.now()
    due = Call.objects.filter(due_at__lte=now)
    free = _free(now)
    waiting = free.filter(pk__in=due.values("webhook")).order_by("free_at")
    for pk in waiting.values_list("pk", flat=True)[:most]:
        if not free.filter(pk=pk).update(free_at=now + _LEASE):
            continue
        # Untried ones first, so that news does not wait behind a backlog.
        queue = due.filter(webhook=pk).select_related("webhook").order_by("tries", "due_at")
        if call := queue.first():
            yield call
        else:
            Webhook.objects.filter(pk=pk).update(free_at=now)


def make(call: Call) -> Outcome:
    """It does not use the database, so waiting for a receiver holds no connection."""
    began, status, rest = time.monotonic(), None, 0
    try:
        status, rest = guarded.post(call.webhook.url, _headers(call), call.body.encode())
        error = "" if status < 300 else f"The receiver answered {status}."
    except (Delayed, Undeliverable) as fault:
        error = one_line(str(fault))
    taken = round((time.monotonic() - began) * 1000)
    return Outcome(taken, status, error, timedelta(seconds=rest if error else 0))


@transaction.atomic
def record(call: Call, outcome: Outcome) -> None:
    now, webhook = timezone.now(), call.webhook
    rest = min(outcome.rest, LONGEST_REST)
    freed = {"free_at": now, "rests_until": now + rest if rest else None}
    answered = {} if outcome.error else {"answered_at": now}
    Webhook.objects.filter(pk=webhook.pk).update(**freed, **answered)

    row = Call.objects.filter(pk=call.pk)
    attempt = {
        "at": calls.timestamp(now),
        "status": outcome.status,
        "error": outcome.error or None,
        "milliseconds": outcome.milliseconds,
    }
    attempts = [*call.attempts, attempt][-ATTEMPTS_KEPT:]
    row.update(attempts=attempts, tries=call.tries + 1, error=outcome.error)
    if not outcome.error:
        row.update(status=Call.SENT, due_at=None, sent_at=now)
    elif again := _next_try(call, outcome, now):
        row.filter(status=Call.WAITING).update(due_at=again)  # unless switched off meanwhile
    else:
        row.update(status=Call.FAILED, due_at=None)
        because = _reason_to_stop(call, outcome)
        if because and hooks.switch_off(webhook, one_line(because)):
            outbox.send_now(webhook.user, WEBHOOK_OFF)


def _free(now: datetime) -> QuerySet[Webhook]:
    return Webhook.objects.filter(free_at__lte=now).exclude(rests_until__gt=now)


def _headers(call: Call) -> dict[str, str]:
    now, webhook = timezone.now(), call.webhook
    both = webhook.old_secret_until and now < webhook.old_secret_until
    secrets = [webhook.secret, webhook.old_secret] if both else [webhook.secret]
    signatures = (standardwebhooks.Webhook(each).sign(call.pk, now, call.body) for each in secrets)
    return {
        "Content-Type": "application/json",
        "webhook-id": call.pk,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": " ".join(signatures),
    }


def _next_try(call: Call, outcome: Outcome, now: datetime) -> datetime | None:
    if outcome.status == 410 or calls.is_ping(call) or call.tries >= len(WAITS):
        return None
    return now + WAITS[call.tries] * random.uniform(1, 1.1)  # so that a backlog spreads out


def _reason_to_stop(call: Call, outcome: Outcome) -> str | None:
    if outcome.status == 410:
        return "The receiver answered 410, which asks for no more."
    days_of_trying = sum(WAITS, timedelta())
    answered = call.webhook.answered_at
    if calls.is_ping(call) or (answered and timezone.now() - answered < days_of_trying):
        return None
    return f"Nothing got through for {days_of_trying.days} days. {outcome.error}"

"""Webhooks as a channel of the outbox. Each webhook takes one call at a time."""

from datetime import datetime, timedelta

import standardwebhooks
from django.db.models import QuerySet
from django.utils import timezone

from common.outbox import http
from common.outbox.channel import Channel, Outcome
from common.outbox.tries import one_line
from common.values import timestamp
from games.notices import outbox
from games.notices.kinds import WEBHOOK_OFF
from games.webhooks import calls, hooks
from games.webhooks.models import Call, Webhook
from games.webhooks.shapes import AttemptShape

ATTEMPTS_KEPT = 20


class Webhooks(Channel[Call]):
    name, at_once = "webhooks", 256
    lease = timedelta(seconds=http.SECONDS + 15)
    waits = [
        *(timedelta(seconds=seconds) for seconds in (5, 30, 120, 600, 1800)),
        *(timedelta(hours=hours) for hours in (1, 2, 4, 8, 12, 24, 24)),
    ]
    most_tries = len(waits) + 1

    def rows(self) -> QuerySet[Call]:
        return Call.objects.select_related("webhook")

    def ready(self, now: datetime) -> QuerySet[Call]:
        return self.rows().filter(webhook__in=_free(now))

    def reserve(self, row: Call, now: datetime) -> bool:
        return bool(_free(now).filter(pk=row.webhook_id).update(free_at=now + self.lease))

    async def prepare(self, row: Call) -> Outcome:
        outcome = await http.post(row.webhook.url, _headers(row), row.body.encode())
        if outcome.status and outcome.status >= 300:
            outcome = outcome._replace(error=f"The receiver answered {outcome.status}.")
        return outcome._replace(final=outcome.status == 410 or calls.is_ping(row))

    def record(self, row: Call, outcome: Outcome, given_up: bool) -> None:
        now, webhook = timezone.now(), row.webhook
        rest = self.rest_after(outcome)
        freed = {"free_at": now, "rests_until": now + rest if rest else None}
        answered = {} if outcome.error else {"answered_at": now}
        Webhook.objects.filter(pk=webhook.pk).update(**freed, **answered)
        attempt = AttemptShape(
            at=timestamp(now),
            status=outcome.status,
            error=outcome.error or None,
            milliseconds=outcome.milliseconds,
        )
        Call.objects.filter(pk=row.pk).update(attempts=[*row.attempts, attempt][-ATTEMPTS_KEPT:])
        because = given_up and _reason_to_stop(row, outcome)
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


def _reason_to_stop(call: Call, outcome: Outcome) -> str | None:
    if outcome.status == 410:
        return "The receiver answered 410, which asks for no more."
    days_of_trying = sum(Webhooks.waits, timedelta())
    answered = call.webhook.answered_at
    if calls.is_ping(call) or (answered and timezone.now() - answered < days_of_trying):
        return None
    return f"Nothing got through for {days_of_trying.days} days. {outcome.error}"

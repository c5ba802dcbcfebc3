"""A webhook's part of the outbox. Calls are written in the transaction that causes them."""

import json
from collections.abc import Mapping, Sequence
from datetime import datetime

from django.utils import timezone

from accounts import sql
from accounts.errors import AccountError
from accounts.models import Call, Webhook
from accounts.notices.outbox import KEPT_FOR
from accounts.paging import Place, newest_first
from accounts.webhooks.hooks import end_rest

PING = "webhook.ping"


def write(webhook: Webhook, type: str, data: Mapping[str, object]) -> Call:
    """Give a call that is due at once, for the caller to save."""
    now = timezone.now()
    payload = {"type": type, "timestamp": timestamp(now), "data": data}
    body = json.dumps(payload, separators=(",", ":"))
    return Call(webhook=webhook, body=body, created_at=now, due_at=now)


def posting(calls: Sequence[Call]) -> list[sql.Write]:
    names = [field.attname for field in Call._meta.concrete_fields] if calls else []
    return sql.insert(Call, *({name: getattr(call, name) for name in names} for call in calls))


def timestamp(moment: datetime) -> str:
    return f"{moment:%Y-%m-%dT%H:%M:%S.%f}"[:-3] + "Z"


def ping(webhook: Webhook) -> Call:
    end_rest(webhook)
    call = write(webhook, PING, {"webhook_id": webhook.pk})
    call.save(force_insert=True)
    return call


def is_ping(call: Call) -> bool:
    return bool(json.loads(call.body)["type"] == PING)


def send_again(webhook: Webhook, call_id: str) -> Call:
    """It keeps its id, so a receiver that had it can tell."""
    row = webhook.calls.filter(pk=call_id)
    if not row.update(status=Call.WAITING, tries=0, due_at=timezone.now()):
        raise AccountError("not_found", "That webhook has no delivery with that id.")
    end_rest(webhook)
    return row.get()


def log(
    webhook: Webhook, limit: int, cursor: Place | None = None, status: str | None = None
) -> tuple[list[Call], Place | None]:
    calls = webhook.calls.filter(status=status) if status else webhook.calls.all()
    return newest_first(calls, limit, cursor)


def prune() -> None:
    now = timezone.now()
    Call.objects.filter(created_at__lt=now - KEPT_FOR).exclude(due_at__gt=now - KEPT_FOR).delete()

"""What responses hold. `shapes` describes the same for the OpenAPI document."""

import json
from datetime import datetime

from django.utils import timezone
from oauth2_provider.models import Application

from accounts.models import Call, Token, Webhook
from accounts.oauth import grants, registry
from games.api.outputs import time
from games.engine.rules import Json


def token(token: Token) -> Json:
    return {
        "id": token.pk,
        "name": token.name,
        "scopes": token.scopes,
        "created_at": time(token.created_at),
        "last_used_at": time(token.last_used_at),
        "expires_at": time(token.expires_at),
    }


def app(app: Application) -> Json:
    return {
        "id": app.client_id,
        "client_id": app.client_id,
        "name": app.name,
        "redirect_uris": app.redirect_uris.split(),
        "confidential": registry.is_confidential(app),
        "created_at": time(app.created),
    }


def authorization(given: grants.Authorization) -> Json:
    return {
        "id": given.app.client_id,
        "name": given.app.name,
        "author": given.app.user.name,
        "scopes": given.scopes,
        "renewed_at": time(given.renewed_at),
    }


def webhook(webhook: Webhook) -> Json:
    return {
        "id": webhook.pk,
        "url": webhook.url,
        "types": webhook.types,
        "active": webhook.active,
        "off_because": webhook.off_because or None,
        "resting_until": time(_resting_until(webhook)),
        "added_by": webhook.app.name if webhook.app else None,
        "last_success_at": time(webhook.answered_at),
        "created_at": time(webhook.created_at),
    }


def delivery(call: Call) -> Json:
    payload, rest = json.loads(call.body), _resting_until(call.webhook)
    return {
        "id": call.pk,
        "type": payload["type"],
        "payload": payload,
        "status": call.status,
        "error": call.error or None,
        "attempts": call.attempts,
        "created_at": time(call.created_at),
        "next_try_at": time(call.due_at and max(call.due_at, rest or call.due_at)),
    }


def _resting_until(webhook: Webhook) -> datetime | None:
    until = webhook.rests_until
    return until if until and until > timezone.now() else None

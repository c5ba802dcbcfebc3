import json
from datetime import datetime
from typing import Annotated, NotRequired, TypedDict

from django.utils import timezone

from common.shapes import Component
from common.values import Json, Time, timestamp, timestamp_or_none
from games.models import STATUSES, Game
from games.webhooks.models import Call, Webhook


class WebhookShape(TypedDict):
    id: str
    url: str
    types: Annotated[list[str] | None, "Null for all."]
    active: bool
    off_because: Annotated[str | None, "If the site switched it off."]
    resting_until: Annotated[Time | None, "As its receiver's Retry-After asked."]
    added_by: Annotated[str | None, "An app's name, if one added it."]
    last_success_at: Time | None
    created_at: Time


class IssuedWebhookShape(WebhookShape):
    secret: Annotated[str, "Shown only this once."]


class AttemptShape(TypedDict):
    at: Time
    status: Annotated[int | None, "The receiver's, if it answered."]
    error: str | None
    milliseconds: int


class DeliveryShape(TypedDict):
    id: Annotated[str, "It is sent as `webhook-id`."]
    type: str
    payload: Annotated[Json, Component("WebhookPayload")]
    status: Annotated[str, Call.STATUSES]
    error: Annotated[str | None, "Why it has not gone."]
    attempts: Annotated[list[AttemptShape], "The last 20."]
    created_at: Time
    next_try_at: Time | None


class GameCallDataShape(TypedDict):
    game_id: str
    game: str
    status: Annotated[str, STATUSES]
    seq: Annotated[int, "That of the game's latest event; 0 before the deal."]
    deadline: Time | None
    you: int
    match_id: NotRequired[Annotated[str, "If it is a game of a match."]]
    club_id: NotRequired[Annotated[str, "If it is a club's game."]]
    season_id: NotRequired[Annotated[str, "If it counts for a season."]]


def show_call_data(game: Game, seat: int) -> GameCallDataShape:
    data: GameCallDataShape = {
        "game_id": game.pk,
        "game": game.name,
        "status": game.status,
        "seq": game.seq,
        "deadline": timestamp_or_none(game.deadline),
        "you": seat,
    }
    if game.match_id:
        data["match_id"] = game.match_id
    if game.club_id:
        data["club_id"] = game.club_id
    if game.season_id:
        data["season_id"] = game.season_id
    return data


def show_webhook(webhook: Webhook) -> WebhookShape:
    return {
        "id": webhook.pk,
        "url": webhook.url,
        "types": webhook.types,
        "active": webhook.active,
        "off_because": webhook.off_because or None,
        "resting_until": timestamp_or_none(_resting_until(webhook)),
        "added_by": webhook.app.name if webhook.app else None,
        "last_success_at": timestamp_or_none(webhook.answered_at),
        "created_at": timestamp(webhook.created_at),
    }


def show_delivery(call: Call) -> DeliveryShape:
    payload, rest = json.loads(call.body), _resting_until(call.webhook)
    return {
        "id": call.pk,
        "type": payload["type"],
        "payload": payload,
        "status": call.status,
        "error": call.error or None,
        "attempts": call.attempts,
        "created_at": timestamp(call.created_at),
        "next_try_at": timestamp_or_none(call.due_at and max(call.due_at, rest or call.due_at)),
    }


def _resting_until(webhook: Webhook) -> datetime | None:
    until = webhook.rests_until
    return until if until and until > timezone.now() else None

"""Celery's tasks. Any of them may run twice, late, or beside itself, and do no harm."""

from celery import shared_task
from django.contrib.sessions.backends.db import SessionStore
from oauth2_provider.models import clear_expired

from accounts import throttle, tokens
from accounts.notices import courier, outbox
from accounts.webhooks import calls, switchboard, trying
from games.services import due, idempotency, letters, nudges, outages, urgency


@shared_task(name="games.sweep")
def sweep() -> None:
    outages.witness()
    for game_id, when in due.games_due(nudges.LOOK_AHEAD).items():
        nudges.queue_advance(game_id, when)
    outbox.release()
    for channel in outbox.channels_due():
        deliver.apply_async((channel,), expires=5)
    if trying.any_due():
        switchboard.place_calls()


@shared_task(name="games.advance")
def advance(game_id: str) -> None:
    due.advance(game_id)


@shared_task(name="games.deliver")
def deliver(channel: str) -> None:
    courier.deliver(channel, letters.write)


@shared_task(name="games.call_webhooks")
def call_webhooks() -> None:
    switchboard.place_calls()


@shared_task(name="games.prune")
def prune() -> None:
    idempotency.prune()
    outbox.prune()
    calls.prune()
    throttle.prune()
    tokens.prune()
    urgency.prune()
    clear_expired()
    SessionStore.clear_expired()

"""Celery's tasks. Any of them may run twice, late, or beside itself, and do no harm."""

from celery import shared_task
from django.contrib.sessions.backends.db import SessionStore

from games.services import due, idempotency, nudges


@shared_task(name="games.sweep")
def sweep() -> None:
    for game_id, when in due.games_due(nudges.LOOK_AHEAD).items():
        nudges.queue_advance(game_id, when)


@shared_task(name="games.advance")
def advance(game_id: str) -> None:
    due.advance(game_id)


@shared_task(name="games.prune")
def prune() -> None:
    idempotency.prune()
    SessionStore.clear_expired()

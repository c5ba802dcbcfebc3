"""Celery's tasks. Any of them may run twice, late, or beside itself, and do no harm."""

from celery import shared_task
from django.contrib.sessions.backends.db import SessionStore

from games.services import due, idempotency


@shared_task(name="games.sweep")
def sweep() -> None:
    for game_id in due.games_due():
        advance.apply_async((game_id,), expires=due.TASK_SECONDS)


@shared_task(name="games.advance")
def advance(game_id: str) -> None:
    due.advance(game_id)


@shared_task(name="games.prune")
def prune() -> None:
    idempotency.prune()
    SessionStore.clear_expired()

"""Celery tasks and their queues. Any task may run twice, late or beside itself, and do no harm."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from celery import current_app, shared_task
from django.conf import settings

from common.failures import logging_failure

TURNS, BOTS, DELIVERIES = QUEUES = ("turns", "bots", "deliveries")


def task(queue: str) -> Callable[[Callable[..., None]], Any]:
    """Make a function a task. It is named QUEUE.FUNCTION, and is routed by that name."""

    def register(work: Callable[..., None]) -> Any:
        @wraps(work)
        def logged(*arguments: object) -> None:
            # Celery's own line would quote the error, which may name a card.
            with logging_failure("The task %s failed, given %s.", work.__name__, arguments):
                work(*arguments)

        return shared_task(name=f"{queue}.{work.__name__}")(logged)

    return register


def queue_name(queue: str) -> str:
    return f"{settings.CHANNEL}.{queue}"


def start(name: str, *arguments: object, **options: Any) -> None:
    """Send a task. One that has waited five seconds is dropped, since a sweep sends another."""
    current_app.send_task(name, arguments, **{"expires": 5, "ignore_result": True, **options})

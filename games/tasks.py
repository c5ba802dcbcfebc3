"""Celery's tasks. Any of them may run twice, late, or beside itself, and do no harm."""

import logging
from collections.abc import Callable
from functools import wraps
from typing import Any

from celery import shared_task
from django.contrib.sessions.backends.db import SessionStore
from django.db import InterfaceError, OperationalError
from kombu.exceptions import OperationalError as BrokerError
from oauth2_provider.models import clear_expired

from accounts import throttle, tokens
from accounts.notices import courier, outbox
from accounts.oauth import grants
from accounts.webhooks import calls, switchboard, trying
from games.services import backlog, due, idempotency, letters, nudges, outages, outdated, urgency

logger = logging.getLogger(__name__)


def task(work: Callable[..., None]) -> Any:
    @wraps(work)
    def logged(*arguments: str) -> None:
        try:
            work(*arguments)
        except (OperationalError, InterfaceError) as error:
            logger.warning("Work waits for the database: %s", error)
        except BrokerError as error:
            logger.warning("Work waits for Redis: %s", error)
        except Exception:  # Celery's own line would quote the error, and it may name a card
            logger.exception("The task %s failed, given %s.", work.__name__, arguments)

    return shared_task(name=f"games.{work.__name__}")(logged)


@task
def sweep() -> None:
    outages.witness()
    games = due.games_due(nudges.LOOK_AHEAD)
    if len(games) < due.CROWD:
        for game_id, when in games.items():
            nudges.queue_advance(game_id, when)
    else:
        for _ in range(backlog.HANDS):
            catch_up.apply_async(expires=2)
    outbox.release(outdated.notices)
    for channel in outbox.channels_due():
        outdated.drop_deliveries(channel)
        deliver.apply_async((channel,), expires=5)
    if trying.any_due():
        switchboard.place_calls()


@task
def advance(game_id: str) -> None:
    due.advance(game_id)


@task
def catch_up() -> None:
    backlog.work_off()


@task
def deliver(channel: str) -> None:
    courier.deliver(channel, letters.write)


@task
def call_webhooks() -> None:
    switchboard.place_calls()


@task
def prune() -> None:
    idempotency.prune()
    outages.prune()
    outbox.prune()
    calls.prune()
    throttle.prune()
    tokens.prune()
    urgency.prune()
    clear_expired()
    grants.end_leftovers()
    SessionStore.clear_expired()

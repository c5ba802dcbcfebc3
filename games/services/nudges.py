"""Tell workers and streams to look at a game now, and not at their next sweep.

A nudge only makes things prompt, so it may be lost. What goes to Redis is sent from a thread of
its own, so that no request ever waits for it. It only says where to look: Redis may be shared with
a copy of this site, so events always come from the log.
"""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from functools import cache, partial
from queue import Full, Queue

import orjson
import redis
from celery import current_app
from django.conf import settings
from django.db import DatabaseError, InterfaceError, connection
from django.utils import timezone

from accounts.ids import new_id
from games import store
from games.engine.events import Event
from games.models import Game
from games.services import listeners
from games.services.listeners import Change

logger = logging.getLogger(__name__)

# Work due this soon is given a countdown, to be punctual. Longer ones can be lost or repeated.
LOOK_AHEAD = timedelta(seconds=1.5)
_NOT_EARLY = timedelta(milliseconds=5)
# A task that has waited longer is dropped; the sweep sends another.
_PATIENCE = timedelta(seconds=5)
_THIS_PROCESS = new_id()
_PING_SECONDS = 10
_unsent: Queue[Callable[[], object]] = Queue(1000)


def nudge_worker(game_id: str, when: datetime) -> None:
    _send(partial(queue_advance, game_id, when))


def queue_advance(game_id: str, when: datetime) -> None:
    when = max(when + _NOT_EARLY, timezone.now())
    current_app.send_task(
        "games.advance", (game_id,), eta=when, expires=when + _PATIENCE, ignore_result=True
    )


def nudge_webhooks() -> None:
    _send(partial(current_app.send_task, "games.call_webhooks", expires=5, ignore_result=True))


def nudge_streams(game: Game, events: Sequence[Event] = ()) -> None:
    people = (seat.user_id for seat in game.seats if seat.user_id)
    _wake([game.pk, *people], Change(game.pk, events))


def nudge_access(*user_ids: str) -> None:
    """Have these people's streams check that their token or session still holds."""
    _wake([listeners.access_of(user_id) for user_id in user_ids], Change())


def flush() -> None:
    """Give the last nudges of a process that is stopping a moment to go."""
    gone = threading.Event()
    _send(gone.set)
    gone.wait(1)


def redis_trouble() -> str | None:
    """Say why Redis does not answer, if it does not."""
    try:
        with redis.Redis.from_url(settings.REDIS_URL, socket_timeout=2) as client:
            client.ping()
    except redis.RedisError as error:
        return f"Cannot reach Redis at REDIS_URL: {error}"
    return None


@cache
def hear_other_processes() -> None:
    if settings.REDIS_URL:
        threading.Thread(target=_hear_forever, name="hearing", daemon=True).start()


def _wake(topics: list[str], change: Change) -> None:
    listeners.wake(topics, change)
    if settings.REDIS_URL:
        seqs = [event.seq for event in change.events]
        message = orjson.dumps([_THIS_PROCESS, topics, change.game_id, seqs])
        _send(partial(_redis().publish, settings.CHANNEL, message))


def _send(nudge: Callable[[], object]) -> None:
    _start_sender()
    with suppress(Full):
        _unsent.put_nowait(nudge)


@cache
def _redis() -> redis.Redis:
    return redis.Redis.from_url(settings.REDIS_URL, socket_timeout=5, health_check_interval=5)


@cache
def _start_sender() -> None:
    threading.Thread(target=_send_forever, name="nudges", daemon=True).start()


def _send_forever() -> None:
    while True:
        try:
            _unsent.get()()
        except Exception as error:
            logger.warning("A nudge was lost, so a game will be a little late: %s", error)


def _hear_forever() -> None:
    while True:
        with suppress(redis.RedisError), _redis().pubsub() as channel:  # type: ignore[no-untyped-call]
            channel.subscribe(settings.CHANNEL)
            while True:
                match channel.get_message(timeout=_PING_SECONDS):
                    case {"type": "subscribe"}:
                        listeners.wake_all()  # for whatever was said while nobody was hearing
                    case {"type": "message", "data": message}:
                        _hear(*orjson.loads(message))
        time.sleep(1)


def _hear(sender: str, topics: list[str], game_id: str | None, seqs: list[int]) -> None:
    if sender == _THIS_PROCESS:
        return
    events: list[Event] = []
    if game_id and seqs and listeners.any_for(game_id):  # one read then serves all its streams
        try:
            events = store.logged(game_id, seqs[0] - 1, seqs[-1])
        except (DatabaseError, InterfaceError):
            connection.close()
    listeners.wake(topics, Change(game_id, events))

"""Waking streams, in this process and by Redis in the others.

A message only says where to look. Redis may be shared with a copy of this site, so events always
come from the log.
"""

import threading
import time
from contextlib import suppress
from functools import partial

import orjson
import redis
from django.conf import settings
from django.db import DatabaseError, InterfaceError, connection, transaction
from redis.client import PubSub

from accounts.facts import AccessChanged
from accounts.ids import new_id
from common import nudges, redis_client
from common.once import once
from games.clubs.facts import ClubChanged
from games.engine.events import Event
from games.log import store
from games.log.facts import GameChanged
from games.streams import listeners
from games.streams.listeners import Change

_THIS_PROCESS = new_id()
_CHECK_SECONDS = 5
_NO_NEWS = orjson.dumps([_THIS_PROCESS, [], None, []])


def wake_for_game(fact: GameChanged) -> None:
    people = (seat.user_id for seat in fact.game.seats if seat.user_id)
    _wake([fact.game.pk, *people], Change(fact.game.pk, fact.events))


def wake_for_club(fact: ClubChanged) -> None:
    transaction.on_commit(partial(_wake, [fact.club_id], Change()))


def wake_for_access(fact: AccessChanged) -> None:
    """Have someone's streams check that their token or session still holds."""
    transaction.on_commit(partial(_wake, [listeners.access_of(fact.user_id)], Change()))


@once
def hear_other_processes() -> None:
    if settings.REDIS_URL:
        threading.Thread(target=_hear_forever, name="hearing", daemon=True).start()


def _wake(topics: list[str], change: Change) -> None:
    listeners.wake(topics, change)
    if settings.REDIS_URL:
        seqs = [event.seq for event in change.events]
        message = orjson.dumps([_THIS_PROCESS, topics, change.game_id, seqs])
        nudges.send(partial(redis_client.client().publish, settings.CHANNEL, message))


def _hear_forever() -> None:
    client = redis_client.client()
    while True:
        with suppress(redis.RedisError), client.pubsub() as channel:  # type: ignore[no-untyped-call]
            channel.subscribe(settings.CHANNEL)
            while _hear_awhile(channel):
                # A replica takes messages and passes none on. Only a write finds it out.
                client.set(f"{settings.CHANNEL}.alive", 1, ex=60)
                client.publish(settings.CHANNEL, _NO_NEWS)
        client.connection_pool.disconnect(inuse_connections=False)
        time.sleep(1)


def _hear_awhile(channel: PubSub) -> bool:
    """Say whether Redis said anything, if only this process's own last message."""
    until, heard = time.monotonic() + _CHECK_SECONDS, False
    while (left := until - time.monotonic()) > 0:
        found = channel.get_message(timeout=left)
        heard |= found is not None
        match found:
            case {"type": "subscribe"}:
                listeners.wake_all()  # for whatever was said while nobody was hearing
            case {"type": "message", "data": message}:
                _hear(*orjson.loads(message))
    return heard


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

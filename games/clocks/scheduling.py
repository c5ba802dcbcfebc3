"""Asking a worker to look at a game at the moment that it is due, and not at the next sweep."""

from datetime import datetime, timedelta
from functools import partial

from django.utils import timezone

from common import nudges, tasks
from games.log.facts import GameChanged

# Work due this soon is given a countdown, to be punctual. Longer ones can be lost or repeated.
LOOK_AHEAD = timedelta(seconds=1.5)
_NOT_EARLY = timedelta(milliseconds=5)
_EXPIRES_AFTER = timedelta(seconds=5)  # by then the sweep has sent another


def nudge_if_due(fact: GameChanged) -> None:
    when = fact.game.wake_at
    if fact.events and when and when <= fact.events[-1].at + LOOK_AHEAD:
        nudge(fact.game.pk, when)


def nudge(game_id: str, when: datetime) -> None:
    nudges.send(partial(schedule, game_id, when))


def schedule(game_id: str, when: datetime) -> None:
    when = max(when + _NOT_EARLY, timezone.now())
    tasks.start("turns.advance", game_id, eta=when, expires=when + _EXPIRES_AFTER)

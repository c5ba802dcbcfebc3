"""Requests that take effect once, however often they are sent."""

from collections.abc import Callable
from datetime import timedelta

from django.db import IntegrityError, transaction
from django.utils import timezone

from accounts.models import User
from games.engine.rules import Refusal
from games.models import Game, KeyedRequest
from games.services.finding import Standing, find, standing

KEYS_LAST = timedelta(days=30)


def once(user: User, key: str, digest: str, game_id: str, act: Callable[[], Standing]) -> Standing:
    """Act, unless this key already has; then give the game as it now stands."""
    with transaction.atomic():
        try:
            # First, so that a twin of this request waits here until this one has ended.
            record = KeyedRequest.objects.create(user=user, key=key, digest=digest, game_id=game_id)
        except IntegrityError:
            transaction.set_rollback(True)
        else:
            done = act()
            if done.game.pk != game_id:  # a rematch answers with the new game
                KeyedRequest.objects.filter(pk=record.pk).update(game_id=done.game.pk)
            return done
    earlier = KeyedRequest.objects.get(user=user, key=key)
    if earlier.digest != digest:
        raise Refusal(
            "idempotency_key_reused",
            "That Idempotency-Key was used for another request. Make a new key for each.",
        )
    try:
        return standing(find(earlier.game_id, user))
    except Refusal:  # the seat has been given up, and with it the right to see the cards
        return Standing(Game.objects.get(pk=earlier.game_id), None)


def prune() -> None:
    KeyedRequest.objects.filter(created_at__lt=timezone.now() - KEYS_LAST).delete()

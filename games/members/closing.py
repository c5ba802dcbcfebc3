"""Closing an account and keeping its past: by a ban, or for a player who has gone for good."""

from collections.abc import Callable
from contextlib import suppress

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts import credentials
from accounts.models import BANNED, RETIRED, User
from common.refusals import Refusal
from games.clubs import membership
from games.log import changes
from games.matches.leaving import make_last
from games.models import ACTIVE, WAITING, Game
from games.play import actions


@transaction.atomic
def close(user: User, closed_as: str) -> None:
    """A banned player resigns her games. Anyone else's are called off."""
    user.closed_as, user.closed_at = closed_as, timezone.now()
    user.save(update_fields=["closed_as", "closed_at"])
    leave_games(user, actions.resign if closed_as == BANNED else actions.retire)
    membership.leave_all(user)
    credentials.end_access(user, "The account was closed.")


def reopen(user: User) -> None:
    """Her password or her link works again. Her games, her clubs and her tokens stay ended."""
    User.objects.filter(pk=user.pk, closed_as__in=(BANNED, RETIRED)).update(closed_as="")


def open_games(user: User) -> QuerySet[Game]:
    return Game.objects.filter(seat__user=user, status__in=(WAITING, ACTIVE)).order_by("pk")


def leave_games(user: User, leave: Callable[[str, User], object]) -> None:
    """A match may deal its next game while this waits for a lock, so it looks again."""
    seen: set[str] = set()
    while new := set(open_games(user).values_list("pk", flat=True)) - seen:
        seen |= new
        # All are locked before the end of one locks the ratings.
        changes.lock(Game.objects.filter(pk__in=new))
        for game_id in sorted(new):
            with suppress(Refusal):  # already out of it, or it has just ended
                make_last(game_id, user)
                leave(game_id, user)

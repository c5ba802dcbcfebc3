"""Deleting an account."""

from contextlib import suppress

from django.db import transaction

from accounts.facts import AccessChanged
from accounts.models import User
from common.facts import publish
from common.refusals import Refusal
from games.models import ACTIVE, WAITING
from games.play import actions


@transaction.atomic
def delete_account(user: User) -> None:
    """Resign the account's games and erase it, chat too. Logs name only seats, so stay whole."""
    seats = user.seat_set.filter(game__status__in=(WAITING, ACTIVE)).order_by("game_id")
    for game_id in seats.values_list("game_id", flat=True):
        with suppress(Refusal):  # already out of it, or it has just ended
            actions.resign(game_id, user)
    publish(AccessChanged(user.pk))
    user.delete()

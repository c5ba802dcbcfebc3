"""Deleting an account."""

from contextlib import suppress

from django.db import transaction

from accounts.models import User
from games.engine.rules import Refusal
from games.models import ACTIVE, WAITING
from games.services.playing import resign


@transaction.atomic
def delete_account(user: User) -> None:
    """Resign the account's games and erase it, chat too. Logs name only seats, so stay whole."""
    seats = user.seat_set.filter(game__status__in=(WAITING, ACTIVE)).order_by("game_id")
    for game_id in seats.values_list("game_id", flat=True):
        with suppress(Refusal):  # already out of it, or it has just ended
            resign(game_id, user)
    user.delete()

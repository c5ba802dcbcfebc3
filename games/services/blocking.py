"""Blocking someone, by username or, since a guest has none, by their seat in a game."""

from contextlib import suppress

from django.db import transaction

from accounts import blocks
from accounts.models import Block, User
from games.engine.rules import Refusal
from games.models import WAITING
from games.services import seating
from games.services.finding import find, find_user


@transaction.atomic
def block(me: User, user: str = "", game: str = "", seat: int = 0) -> Block:
    """Games that have begun go on. Invitations from that person are declined."""
    other = find_user(user) if user else _sitting_at(game, seat, me)
    made = blocks.block(me, other)
    theirs = other.seat_set.filter(number=0, game__status=WAITING).values("game")
    invitations = me.seat_set.filter(joined=False, game__in=theirs).order_by("game")
    for game_id in invitations.values_list("game", flat=True):
        with suppress(Refusal):  # it has just been cancelled
            seating.decline(game_id, me)
    return made


def _sitting_at(game_id: str, number: int, me: User) -> User:
    for seat in find(game_id, me).seats:
        if seat.number == number and seat.user:
            return seat.user
    raise Refusal("unknown_user", f"No person has seat {number} in that game.")

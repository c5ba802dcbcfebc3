"""The people with whom someone has played, or shares a club."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from django.db.models import Count, Max, Q, QuerySet

from accounts import blocks
from accounts.models import User
from common.paging import Place
from games.models import Seat


class Met(NamedTuple):
    person: User
    games: int
    last_played_at: datetime


def to_invite(
    user: User, limit: int, cursor: Place | None = None
) -> tuple[list[Met], Place | None]:
    """Give a page, the latest first, and its last place if there is more."""
    seats = _seats_beside(user).filter(user__closed_as="")
    seats = seats.exclude(user__in=blocks.kept_apart_from(user))
    rows = seats.values_list("user").annotate(games=Count("pk"), at=Max("game__updated_at"))
    if cursor:
        rows = rows.filter(Q(at__lt=cursor[0]) | Q(at=cursor[0], user__lt=cursor[1]))
    found = list(rows.order_by("-at", "-user_id")[: limit + 1])
    people = User.objects.in_bulk([pk for pk, _, _ in found])
    page = [Met(people[pk], games, at) for pk, games, at in found[:limit] if pk in people]
    return page, (found[limit - 1][2], found[limit - 1][0]) if len(found) > limit else None


def find_known(user: User, player_id: str) -> User | None:
    return User.objects.filter(pk__in=known_among(user, [player_id])).first()


def known_among(user: User, player_ids: Sequence[str | None]) -> set[str]:
    """Give those with whom someone has shared a table, or shares a club."""
    met = _seats_beside(user).filter(user__in=player_ids).values_list("user", flat=True)
    clubs = user.memberships.values("club")
    clubmates = User.objects.filter(pk__in=player_ids, memberships__club__in=clubs)
    return {*met, *clubmates.values_list("pk", flat=True)}


def _seats_beside(user: User) -> QuerySet[Seat]:
    """Only a game that was dealt counts, since anyone can send an invitation."""
    dealt = user.seat_set.filter(game__seq__gt=0).values("game")
    return Seat.objects.filter(game__in=dealt).exclude(user=user)

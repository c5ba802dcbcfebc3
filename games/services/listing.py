"""Lists of games."""

from collections.abc import Collection, Iterable
from datetime import datetime, timedelta

from django.db.models import (
    DateTimeField,
    Exists,
    F,
    OuterRef,
    Prefetch,
    Q,
    QuerySet,
    prefetch_related_objects,
)
from django.db.models.functions import Coalesce
from django.utils import timezone

from accounts import blocks, names
from accounts.models import User
from games.catalog import GAMES
from games.models import ACTIVE, WAITING, Game, Seat

Place = tuple[datetime, str]  # a game's sort time and id; unlike an offset, it does not shift

LATELY = timedelta(days=3)
_NO_HURRY = timedelta(days=36500)


def my_games(
    user: User,
    limit: int,
    *,
    waiting_on_me: bool | None = None,
    status: str | None = None,
    game: str | None = None,
    opponent: str | None = None,
    cursor: Place | None = None,
) -> tuple[list[Game], Place | None]:
    """Give a page, newest or most urgent first, and its last place if there is more."""
    mine = user.seat_set.alias(on_turn=F("game__to_move").bitrightshift(F("number")).bitand(1))
    if waiting_on_me is not None:
        waits = Q(on_turn=1) | Q(game__status=WAITING, joined=False)
        mine = mine.filter(waits if waiting_on_me else ~waits)
    games = Game.objects.filter(pk__in=mine.values("game_id"))
    if status:
        games = games.filter(status=status)
    if game:
        games = games.filter(name=game)
    if opponent:
        games = games.filter(seat__user__username_key=names.key(opponent))

    urgency = Coalesce("deadline", F("updated_at") + _NO_HURRY, output_field=DateTimeField())
    return _page(games, limit, cursor, urgency if waiting_on_me else None)


def lobby(
    user: User | None, limit: int, *, game: str | None = None, cursor: Place | None = None
) -> tuple[list[Game], Place | None]:
    """Give a page of the games in which someone could take a seat that is open to anyone."""
    seats = Seat.objects.filter(game=OuterRef("pk"))
    games = Game.objects.filter(Exists(seats.filter(invite="anyone", joined=False)), status=WAITING)
    if user:
        games = games.exclude(
            Exists(seats.filter(user__in={user.pk, *blocks.kept_apart_from(user)}))
        )
    return _page(games.filter(name=game) if game else games, limit, cursor)


def last_of_each_kind(user: User) -> list[Game]:
    """Give the latest game of each kind in which someone took a seat."""
    mine = Game.objects.filter(seat__user=user, seat__joined=True).order_by("-created_at")
    return _with_seats(filter(None, (mine.filter(name=name).first() for name in GAMES)))


def current_games(user: User, among: Collection[str | None] | None = None) -> list[Game]:
    """Give someone's games that are open or lately over, or only those among some ids."""
    lately = Q(updated_at__gt=timezone.now() - LATELY)
    games = Game.objects.filter(Q(status__in=(WAITING, ACTIVE)) | lately, seat__user=user)
    if among is not None:
        games = games.filter(pk__in=among)
    return _with_seats(games.order_by("updated_at"))


def _page(
    games: QuerySet[Game], limit: int, cursor: Place | None, urgency: Coalesce | None = None
) -> tuple[list[Game], Place | None]:
    sign, beyond = ("", "gt") if urgency else ("-", "lt")
    ordered = games.annotate(time=urgency or F("created_at"))
    if cursor:
        time, game_id = cursor
        ordered = ordered.filter(
            Q(**{f"time__{beyond}": time}) | Q(time=time, **{f"pk__{beyond}": game_id})
        )
    page = list(ordered.order_by(f"{sign}time", f"{sign}pk")[: limit + 1])
    last = page[limit - 1] if len(page) > limit else None
    return _with_seats(page[:limit]), (last.time, last.pk) if last else None


def _with_seats(found: Iterable[Game]) -> list[Game]:
    games, seats = list(found), Seat.objects.select_related("user")
    prefetch_related_objects(games, Prefetch("seat_set", seats, to_attr="seats"))
    return games

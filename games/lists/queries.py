"""The queries behind the lists."""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from typing import Any

from django.db.models import (
    Exists,
    F,
    OuterRef,
    Prefetch,
    Q,
    QuerySet,
    prefetch_related_objects,
)
from django.utils import timezone

from accounts import blocks
from accounts.models import User
from common.paging import Place, newest_first
from games.catalog import GAMES
from games.lists import opponents, presence
from games.models import ACTIVE, FINISHED, WAITING, Game, Seat

LATELY = timedelta(days=3)
_BATCH, _BATCHES_FOR_EACH_SORT = 50, 40


def my_games(
    user: User,
    limit: int,
    *,
    cursor: Place | None = None,
    **filters: Any,
) -> tuple[list[Game], Place | None]:
    """Give a page, newest first, and its last place if there is more."""
    return _page(matching(user, **filters), limit, cursor)


def games_of(user: User, waiting_on_me: bool | None = None) -> QuerySet[Game]:
    mine = user.seat_set.alias(on_turn=F("game__to_move").bitrightshift(F("number")).bitand(1))
    if waiting_on_me is not None:
        waits = Q(on_turn=1) | Q(game__status=WAITING, joined=False)
        mine = mine.filter(waits if waiting_on_me else ~waits)
    ids = mine.order_by().values("game_id")
    return Game.objects.filter(
        pk__in=ids if waiting_on_me else ids.union(user.imports.values("pk"))
    )


def matching(
    user: User,
    *,
    waiting_on_me: bool | None = None,
    status: str | None = None,
    game: str | None = None,
    match: str | None = None,
    opponent: str | None = None,
    opponent_contains: str | None = None,
    imported: bool | None = None,
    since: datetime | None = None,
    until: datetime | None = None,
    finished_since: datetime | None = None,
    finished_until: datetime | None = None,
) -> QuerySet[Game]:
    wanted = {"status": status, "name": game, "created_at__gte": since, "created_at__lt": until}
    wanted |= {"updated_at__gte": finished_since, "updated_at__lt": finished_until}
    wanted |= {"match_id": match}
    games = games_of(user, waiting_on_me)
    if finished_since or finished_until:
        games = games.filter(status=FINISHED)
    games = games.filter(**{column: value for column, value in wanted.items() if value})
    if imported is not None:
        games = games.filter(importer__isnull=not imported)
    if opponent:
        games = opponents.called(games, user, opponent)
    return opponents.containing(games, user, opponent_contains) if opponent_contains else games


def lobby(
    user: User | None, limit: int, *, game: str | None = None, cursor: Place | None = None
) -> tuple[list[Game], Place | None]:
    """Give a page of the games in which someone could take a seat that is open to anyone."""
    seats = Seat.objects.filter(game=OuterRef("pk"))
    games = Game.objects.filter(Exists(seats.filter(invite="anyone", joined=False)), status=WAITING)
    games = games.filter(presence.can_begin())
    if user:
        games = games.exclude(
            Exists(seats.filter(user__in={user.pk, *blocks.kept_apart_from(user)}))
        )
    return _page(games.filter(name=game) if game else games, limit, cursor)


def last_of_each_kind(user: User) -> list[Game]:
    """Give the latest game of each kind in which someone took a seat."""
    mine = Game.objects.filter(seat__user=user, seat__joined=True).order_by("-created_at")
    chosen = mine.filter(daily=None)  # the options of a deal of the day are not her choice
    return with_seats(filter(None, (chosen.filter(name=name).first() for name in GAMES)))


def current_games(user: User) -> list[Game]:
    """Give someone's games that are open or lately over."""
    lately = Q(updated_at__gt=timezone.now() - LATELY)
    games = Game.objects.filter(Q(status__in=(WAITING, ACTIVE)) | lately, seat__user=user)
    return with_seats(games.order_by("updated_at"))


def _page(
    games: QuerySet[Game], limit: int, cursor: Place | None
) -> tuple[list[Game], Place | None]:
    page, last = newest_first(games, limit, cursor)
    return with_seats(page), last


def in_batches(games: QuerySet[Game], time: str) -> Iterator[list[Game]]:
    """Give any number of games in order of a time, in constant memory and with no cursor held."""
    places, later = games.order_by(time, "pk").values_list(time, "pk"), Q()
    while page := list(places.filter(later)[: _BATCH * _BATCHES_FOR_EACH_SORT]):
        for start in range(0, len(page), _BATCH):
            ids = [pk for _, pk in page[start : start + _BATCH]]
            yield (batch := with_seats(Game.objects.filter(pk__in=ids).order_by(time, "pk")))
            for game in batch:
                del game.seats  # they refer back to the game, and such cycles are freed late
        moment, last = page[-1]
        later = Q(**{f"{time}__gt": moment}) | Q(**{time: moment}, pk__gt=last)


def with_seats(found: Iterable[Game]) -> list[Game]:
    games, seats = list(found), Seat.objects.select_related("user")
    prefetch_related_objects(games, Prefetch("seat_set", seats, to_attr="seats"))
    return games

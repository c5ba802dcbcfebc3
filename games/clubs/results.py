"""A club's games, and who has beaten whom in them."""

from collections import Counter, defaultdict
from itertools import product

from common.paging import Place, newest_first
from games.clubs.models import Club
from games.lists.queries import with_seats
from games.models import ACTIVE, FINISHED, Game, Seat

STATUSES = (ACTIVE, FINISHED)
MOST_COUNTED = 10_000  # of the latest games


def games_of(
    club: Club, status: str, limit: int, cursor: Place | None = None
) -> tuple[list[Game], Place | None]:
    games = Game.objects.filter(club_id=club.pk, status=status)
    time = "updated_at" if status == FINISHED else "created_at"
    page, last = newest_first(games, limit, cursor, time)
    return with_seats(page), last


def wins_among_members(club: Club) -> Counter[tuple[str, str]]:
    """Count by winner and loser. At a larger table each winner has beaten each of the others."""
    games = Game.objects.filter(club_id=club.pk, status=FINISHED).order_by("-updated_at")
    seats = Seat.objects.filter(
        game__in=games.values("pk")[:MOST_COUNTED], user__in=club.members.values("user")
    )
    winners, losers = defaultdict[str, list[str]](list), defaultdict[str, list[str]](list)
    for game, user, number, result in seats.values_list("game", "user", "number", "game__result"):
        (winners if result and number in result["winners"] else losers)[game].append(user)
    return Counter(pair for game in winners for pair in product(winners[game], losers[game]))

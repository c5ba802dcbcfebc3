"""Finding seasons. Whoever is in a club may see them all."""

from django.db.models import QuerySet

from accounts.models import User
from common.facts import publish
from common.messages import say
from common.refusals import Refusal
from games.clubs.facts import ClubChanged
from games.log.access import is_member
from games.models import ACTIVE, WAITING
from games.seasons.models import Entrant, Season


def find(season_id: str, user: User | None, *, lock: bool = False) -> Season:
    unlocked = Season.objects.select_related("champion__user").filter(pk=season_id)
    season = locked(season_id) if lock else unlocked.first()
    if season and is_member(user, season.club_id):
        return season
    raise Refusal("not_found", say("There is no such season, or you are not in its club."))


def open_to(user: User) -> QuerySet[Season]:
    seasons = Season.objects.filter(club__members__user=user, status__in=(WAITING, ACTIVE))
    return seasons.select_related("club").order_by("-created_at")


def locked(season_id: str) -> Season | None:
    """Rows that refer to it can still be written, so a game never waits for this to finish."""
    return Season.objects.select_for_update(no_key=True).filter(pk=season_id).first()


def drawn(season: Season) -> dict[int, Entrant]:
    """Give the entrants of a season that has begun, by their numbers."""
    return {each.number: each for each in season.entrants.select_related("user") if each.number}


def save(season: Season) -> None:
    """Save a locked season as changed, and tell whoever follows it."""
    season.version += 1
    season.save()
    publish(ClubChanged(season.club_id))

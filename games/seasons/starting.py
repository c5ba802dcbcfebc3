"""The draw, and the pairings that follow from it."""

from collections.abc import Sequence
from secrets import SystemRandom

from django.utils import timezone

from accounts.ids import new_id
from common import sql
from common.facts import publish
from games.models import ACTIVE
from games.seasons import schedule
from games.seasons.facts import SeasonBegan
from games.seasons.models import KNOCKOUT, ROUND_ROBIN, Entrant, Pairing, Season


def begin(season: Season) -> bool:
    """Begin a locked season, unless it has too few players. It deals nothing yet."""
    entrants = list(season.entrants.filter(withdrawn_at=None))
    if len(entrants) < 2:
        return False
    SystemRandom().shuffle(entrants)
    for number, entrant in enumerate(entrants, 1):
        entrant.number = number
    Entrant.objects.bulk_update(entrants, ["number"])
    if season.format == KNOCKOUT:
        season.seeds = list(range(1, len(entrants) + 1))
    _pair(season, len(entrants))
    season.status, season.started_at = ACTIVE, timezone.now()
    publish(SeasonBegan(season))
    return True


def add_round(
    season: Season, stage: str, round: int, pairs: Sequence[tuple[int | None, int | None]]
) -> None:
    """This is plain SQL, since the ORM would hold SQLite's lock several times as long."""
    shared = {"season_id": season.pk, "stage": stage, "round": round}
    rows = (
        shared | {"id": new_id(), "position": position, "first": first, "second": second}
        for position, (first, second) in enumerate(pairs)
    )
    sql.write(sql.insert(Pairing, *rows))


def _pair(season: Season, players: int) -> None:
    if season.format == ROUND_ROBIN:
        for round, pairs in enumerate(schedule.round_robin(players), 1):
            add_round(season, ROUND_ROBIN, round, pairs)
    rounds = schedule.rounds_for(players if season.format == KNOCKOUT else season.playoff or 1)
    for round in range(1, rounds + 1):
        add_round(season, KNOCKOUT, round, [(None, None)] * 2 ** (rounds - round))

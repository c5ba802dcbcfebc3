"""An organiser's word on a pairing. It changes no game's log."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from common.facts import publish
from common.messages import say
from common.refusals import Invalid, Refusal
from games.clubs.queries import check_organiser
from games.models import ACTIVE, CANCELLED, WAITING
from games.seasons import advancing, queries
from games.seasons.facts import PairingsDecided, RulingMade
from games.seasons.models import AWARD, AWARDED, NOBODY, REPLAY, ROUND_ROBIN, Pairing, Season

MOST_RULINGS = 1000
OPEN_TO_RULINGS = timedelta(days=7)  # after a season has finished


@transaction.atomic
def award(season_id: str, user: User, pairing_id: str, winner: str | None) -> None:
    season, pairing = _find(season_id, user, pairing_id)
    players = season.entrants.filter(number__in=pairing.players)
    number = players.filter(user=winner).values_list("number", flat=True).first() if winner else 0
    if number is None:
        raise Invalid("winner", say("The winner must be one of the pairing's two players."))
    if not (number or pairing.stage == ROUND_ROBIN):
        raise Invalid("winner", say("A pairing of a knockout cannot end in a draw."))
    if pairing.stage != ROUND_ROBIN and players.get(number=number).withdrawn_at:
        raise Refusal("cannot_rule", say("One of its players has withdrawn, and cannot play."))
    if (pairing.reason, pairing.winner) == (AWARDED, number):
        return
    pairing.start_afresh()
    pairing.decide(number, AWARDED)
    _carry_out(season, pairing, AWARD, user)
    publish(PairingsDecided(season, [pairing]))


@transaction.atomic
def replay(season_id: str, user: User, pairing_id: str) -> None:
    season, pairing = _find(season_id, user, pairing_id)
    if pairing.status == WAITING:
        raise Refusal("cannot_rule", say("That pairing has not been played yet."))
    if season.entrants.filter(number__in=pairing.players, withdrawn_at__isnull=False).exists():
        raise Refusal("cannot_rule", say("One of its players has withdrawn, and cannot play."))
    pairing.start_afresh()
    _carry_out(season, pairing, REPLAY, user)


def record(
    season: Season, kind: str, by: User, pairing: Pairing | None = None, player: int = NOBODY
) -> None:
    ruling = season.rulings.create(kind=kind, by=by, pairing=pairing, player=player)
    publish(RulingMade(season, ruling))


def _find(season_id: str, user: User, pairing_id: str) -> tuple[Season, Pairing]:
    season = queries.find(season_id, user, lock=True)
    check_organiser(season.club_id, user)
    if (pairing := season.pairings.filter(pk=pairing_id).first()) is None:
        raise Refusal("not_found", say("This season has no such pairing."))
    ended = season.finished_at
    if season.status == CANCELLED or (ended and timezone.now() > ended + OPEN_TO_RULINGS):
        raise Refusal("season_over", say("The season is over."))
    if len(pairing.players) < 2:
        raise Refusal("cannot_rule", say("That pairing does not have two players."))
    if season.rulings.count() >= MOST_RULINGS:  # the other kinds can come only once for a player
        raise Refusal("cannot_rule", say("A season may have {most:,} rulings.", most=MOST_RULINGS))
    _withdraw_those_gone(season)
    return season, pairing


def _withdraw_those_gone(season: Season) -> None:
    """Nobody withdraws from a finished season by leaving the club, but this may open it again."""
    if season.finished_at:
        staying = season.entrants.filter(user__memberships__club=season.club_id)
        gone = season.entrants.filter(withdrawn_at=None).exclude(pk__in=staying.values("pk"))
        gone.update(withdrawn_at=timezone.now())


def _carry_out(season: Season, pairing: Pairing, kind: str, by: User) -> None:
    pairing.save()
    record(season, kind, by, pairing, pairing.winner or NOBODY)
    if pairing.stage == ROUND_ROBIN:
        season.seeds = None
    season.status, season.champion, season.finished_at = ACTIVE, None, None
    queries.save(season)
    advancing.wake(season.pk)

"""Entering a season and withdrawing from it, by a player herself or by an organiser."""

from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils import timezone

from accounts.models import User
from common.messages import say
from common.refusals import Refusal
from games.clubs.queries import check_organiser, find_member, is_organiser
from games.models import ACTIVE, WAITING
from games.seasons import advancing, queries, rulings, starting
from games.seasons.models import (
    ENTRY,
    MOST_PLAYERS,
    ROUND_ROBIN,
    WITHDRAWAL,
    Entrant,
    Season,
)
from games.seasons.organising import find_open


@transaction.atomic
def enter(season_id: str, user: User, player_id: str | None = None) -> None:
    """To enter again changes nothing."""
    season = _find_for(season_id, user, player_id)
    player = find_member(season.club_id, player_id or user.pk).user
    earlier = season.entrants.filter(user=player).first()
    if earlier and not earlier.withdrawn_at:
        return
    if season.status == ACTIVE:
        _check_latecomer(season, user, earlier)
    taken = season.entrants.exclude(number=None, withdrawn_at__isnull=False).count()
    if taken >= (most := MOST_PLAYERS[season.format]):
        raise Refusal("season_full", say("This season may have {most} players.", most=most))
    number = taken + 1 if season.status == ACTIVE else None
    season.entrants.update_or_create(user=player, defaults={"withdrawn_at": None, "number": number})
    if number:
        _pair_latecomer(season, number)
        rulings.record(season, ENTRY, user, player=number)
    queries.save(season)


@transaction.atomic
def withdraw(season_id: str, user: User, player_id: str | None = None) -> None:
    """Once the season has begun, she forfeits what is left and cannot come back."""
    season = _find_for(season_id, user, player_id)
    entrant = season.entrants.filter(user=player_id or user.pk).first()
    if entrant is None:
        raise Refusal("not_entered", say("That player is not in this season."))
    if entrant.withdrawn_at:
        return
    entrant.withdrawn_at = timezone.now()
    entrant.save(update_fields=["withdrawn_at"])
    if entrant.number and entrant.user_id != user.pk:
        rulings.record(season, WITHDRAWAL, user, player=entrant.number)
    advancing.wake(season.pk)


def withdraw_all(entries: QuerySet[Entrant]) -> None:
    """This takes no season's lock, since whoever closes an account holds those of her games."""
    still_open = entries.filter(season__status__in=(WAITING, ACTIVE), withdrawn_at=None)
    for season_id in still_open.values_list("season", flat=True):
        advancing.wake(season_id)
    still_open.update(withdrawn_at=timezone.now())


def hand_over(other: User, kept: User) -> None:
    """Where both were in a season, the one who gives way withdraws."""
    kept.season_entries.filter(number=None, withdrawn_at__isnull=False).delete()
    other.season_entries.exclude(season__in=kept.season_entries.values("season")).update(user=kept)
    withdraw_all(other.season_entries.all())
    other.rulings.update(by=kept)


def _find_for(season_id: str, user: User, player_id: str | None) -> Season:
    season = find_open(season_id, user)
    if player_id not in (None, user.pk):
        check_organiser(season.club_id, user)
    return season


def _check_latecomer(season: Season, by: User, earlier: Entrant | None) -> None:
    if earlier and earlier.number:
        why = say("A player who has withdrawn from a season cannot come back.")
    elif season.seeds:
        why = say("The knockout has begun, so nobody else can enter.")
    elif not is_organiser(season.club_id, by):
        why = say("The season has begun. An organiser can still enter you.")
    else:
        return
    raise Refusal("season_begun", why)


def _pair_latecomer(season: Season, number: int) -> None:
    """She gets a round of her own, after all the others."""
    last = season.pairings.filter(stage=ROUND_ROBIN).aggregate(round=Max("round"))["round"]
    pairs = [(number, other) if other % 2 else (other, number) for other in range(1, number)]
    starting.add_round(season, ROUND_ROBIN, last + 1, pairs)
    advancing.wake(season.pk)

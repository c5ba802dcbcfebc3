"""Whom to tell of what happens in a season. A notice holds ids and numbers, and never a name."""

from collections.abc import Iterator, Mapping

from accounts import blocks
from accounts.holding import hold
from common import sql
from common.values import Json
from games.clubs.models import Member
from games.notices import outbox
from games.notices.kinds import SEASON_GAME, SEASON_OFF, SEASON_OPEN, SEASON_OVER, SEASON_RULING
from games.notices.models import Delivery, Notice
from games.seasons.facts import (
    PairingUndone,
    PlayersSeated,
    RulingMade,
    SeasonCancelled,
    SeasonFinished,
    SeasonOpened,
)
from games.seasons.models import NOBODY, Pairing, Season
from games.seasons.places import final_places


def season_opened(fact: SeasonOpened) -> None:
    """It is like an invitation, so it does not come from someone who is blocked."""
    others = Member.objects.filter(club=fact.season.club_id).exclude(user=fact.by)
    told = set(others.values_list("user", flat=True)) - blocks.blockers_of(fact.by)
    _tell(fact.season, SEASON_OPEN, {user_id: {} for user_id in told})


def players_seated(fact: PlayersSeated) -> Iterator[sql.Write]:
    """A game joins a notice that still waits, so those that are dealt together share a letter."""
    users = {seat.user_id for seat in fact.game.seats if seat.user_id}
    theirs = Notice.objects.filter(season_id=fact.season.pk, kind=SEASON_GAME, user__in=users)
    waiting = theirs.filter(due_at__isnull=False).select_for_update()
    for pk, user_id, details in waiting.values_list("pk", "user", "details"):
        assert details
        users.discard(user_id)
        yield from sql.update(Notice, pk, {"details": {"games": [*details["games"], fact.game.pk]}})
    _tell(fact.season, SEASON_GAME, {user_id: {"games": [fact.game.pk]} for user_id in users})


def ruling_made(fact: RulingMade) -> None:
    ruling, users = fact.ruling, _users(fact.season)
    opponents = _opponents(ruling.pairing) if ruling.pairing else {ruling.player: NOBODY}
    told = {
        users[own]: {"ruling": ruling.pk, "opponent": other}
        for own, other in opponents.items()
        if own in users and users[own] != ruling.by_id
    }
    _tell(fact.season, SEASON_RULING, told)


def pairing_undone(fact: PairingUndone) -> None:
    users, opponents = _users(fact.season), _opponents(fact.pairing)
    told = {users[own]: {"opponent": other} for own, other in opponents.items() if own in users}
    _tell(fact.season, SEASON_RULING, told)


def season_cancelled(fact: SeasonCancelled) -> None:
    staying = fact.season.entrants.filter(withdrawn_at=None).exclude(user=fact.by)
    _tell(fact.season, SEASON_OFF, {each.user_id: {} for each in staying if each.user_id})


def season_finished(fact: SeasonFinished) -> None:
    """If it finishes again after a ruling, nobody is told what she has been told already."""
    season, places = fact.season, final_places(fact.season)
    assert season.champion
    organisers = Member.objects.filter(club=season.club_id, organiser=True)
    place_of = dict.fromkeys(organisers.values_list("user", flat=True))
    place_of |= {user_id: places[number] for number, user_id in _users(season).items()}
    results = {
        user_id: {"champion": season.champion.number, "place": place}
        for user_id, place in place_of.items()
    }
    earlier = Notice.objects.filter(season_id=season.pk, kind=SEASON_OVER)
    sent = earlier.filter(deliveries__status=Delivery.SENT).order_by("pk")
    latest = {each.user_id: each for each in sent}
    still_true = {pk: each.pk for pk, each in latest.items() if each.details == results.get(pk)}
    outbox.call_off(earlier.exclude(pk__in=still_true.values()))
    _tell(season, SEASON_OVER, {pk: each for pk, each in results.items() if pk not in still_true})


def _opponents(pairing: Pairing) -> dict[int, int]:
    first, second = pairing.players
    return {first: second, second: first}


def _users(season: Season) -> dict[int, str]:
    entrants = season.entrants.all()
    return {each.number: each.user_id for each in entrants if each.number and each.user_id}


def _tell(season: Season, kind: str, details: Mapping[str, Json]) -> None:
    at, still_here = outbox.after_delay(), hold(details)
    Notice.objects.bulk_create(
        Notice(user_id=pk, kind=kind, season_id=season.pk, details=hers, not_before=at, due_at=at)
        for pk, hers in details.items()
        if pk in still_here
    )

"""When a season moves on: just after whatever calls for it, or at the sweep if that was cut short.

Whoever holds a season's lock waits for no game's, and whoever holds a game's does not wait for a
season's. So results may come together, and none is held up by a season that is dealing.
"""

import time
from datetime import datetime, timedelta
from functools import partial

from django.db import connection, transaction
from django.db.models import F, Q
from django.utils import timezone

from common.failures import logging_failure
from games.log import changes, pipeline
from games.matches.leaving import end_with, make_last
from games.models import ACTIVE, WAITING, Game
from games.play import actions
from games.seasons import dealing, outcomes, progress, queries, starting
from games.seasons.models import PairedGame, Season, Wake

LEFT_TO_SWEEP_AFTER = timedelta(seconds=5)
_RETRY_FAULTS_AFTER = timedelta(seconds=15)


def wake(season_id: str) -> None:
    """Advance a season once this transaction is committed."""
    wake_at(season_id, timezone.now() + LEFT_TO_SWEEP_AFTER)
    transaction.on_commit(partial(_advance_or_leave, season_id))


def _advance_or_leave(season_id: str) -> None:
    with logging_failure("The season %s could not go on, and is left to the sweep.", season_id):
        advance(season_id)


def wake_at(season_id: str, when: datetime) -> None:
    Wake.objects.create(season_id=season_id, due_at=when)


def sweep() -> None:
    due = Wake.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    for season_id in dict.fromkeys(due.values_list("season", flat=True)[:100]):
        # This keeps other sweeps off it, and a faulty season from holding up the rest for good.
        if due.filter(season=season_id).update(due_at=timezone.now() + _RETRY_FAULTS_AFTER):
            advance(season_id)


def advance(season_id: str) -> None:
    answered = list(Wake.objects.filter(season=season_id).values_list("pk", flat=True))
    while abandoned := _take_stock(season_id):
        _resign(abandoned)
    _let_go(season_id)
    if _deal_all(season_id):
        _announce(season_id)
    booked = Wake.objects.filter(season__status=WAITING, due_at=F("season__starts_at"))
    Wake.objects.filter(pk__in=answered).exclude(pk__in=booked).delete()


@transaction.atomic
def _take_stock(season_id: str) -> dict[str, int]:
    """Give the games that then have to be resigned."""
    if (season := queries.locked(season_id)) is None:
        return {}
    # Someone who entered while her account was being deleted was not withdrawn with it.
    if season.status in (WAITING, ACTIVE):
        season.entrants.filter(user=None, withdrawn_at=None).update(withdrawn_at=timezone.now())
    if season.status == WAITING and season.starts_at and season.starts_at <= timezone.now():
        season.starts_at = season.starts_at if starting.begin(season) else None
    if season.status == ACTIVE:
        progress.take_stock(season)
    queries.save(season)
    return _abandoned(season)


def _deal_all(season_id: str) -> bool:
    """Deal each game in a transaction of its own, and say whether there was any."""
    any_dealt = False
    while True:
        with transaction.atomic():
            began, season = time.monotonic(), queries.locked(season_id)
            if not (season and season.status == ACTIVE and dealing.deal_next(season)):
                return any_dealt
        any_dealt = True
        if connection.vendor == "sqlite":
            # Every move waits for a deal there, and tries again within as long as it has waited.
            time.sleep(time.monotonic() - began)


@transaction.atomic
def _announce(season_id: str) -> None:
    """This comes once for all the deals, since each open page then reads the whole season."""
    if season := queries.locked(season_id):
        queries.save(season)


def _abandoned(season: Season) -> dict[str, int]:
    """Give each running game of someone who has withdrawn, with her seat."""
    if season.status != ACTIVE:
        return {}
    entrants = queries.drawn(season)
    gone = [number for number, entrant in entrants.items() if entrant.withdrawn_at]
    running = outcomes.counting(season).filter(game__status=ACTIVE)
    hers = running.filter(Q(pairing__first__in=gone) | Q(pairing__second__in=gone))
    found = {}
    for each in hers.select_related("pairing"):
        leaver = outcomes.first_to_go(each.pairing, entrants)
        found[each.game_id] = each.first_seat ^ each.pairing.players.index(leaver)
    return found


def _let_go(season_id: str) -> None:
    """A game that was set aside is only the club's from now on, and its match ends with it."""
    set_aside = PairedGame.objects.filter(
        pairing__season=season_id, attempt__lt=F("pairing__attempt"), game__season_id=season_id
    )
    if ids := list(set_aside.values_list("game", flat=True)):
        with transaction.atomic():
            changes.lock(games := Game.objects.filter(pk__in=ids))
            games.update(season_id=None)
            for game in games:
                if game.status == ACTIVE:
                    end_with(game)
                pipeline.announce(game)


def _resign(seats: dict[str, int]) -> None:
    with transaction.atomic():
        games = Game.objects.filter(pk__in=seats)
        changes.lock(games)
        for game in games.filter(status=ACTIVE):
            user = game.seats[seats[game.pk]].user
            assert user  # a deletion resigns her games first
            make_last(game.pk, user)
            actions.resign(game.pk, user)

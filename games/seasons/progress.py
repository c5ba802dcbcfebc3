"""How a running season stands: its results, its bracket and its champion.

It goes by how things stand and not by what has happened, so it can run at any time, and twice.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from django.db.models import Q
from django.utils import timezone

from common.facts import publish
from games.models import FINISHED, WAITING
from games.seasons import outcomes, queries, schedule
from games.seasons.facts import PairingsDecided, PairingUndone, SeasonFinished
from games.seasons.models import BYE, KNOCKOUT, NOBODY, ROUND_ROBIN, Entrant, Pairing, Season
from games.seasons.standings import standings

Entrants = Mapping[int, Entrant]


def take_stock(season: Season) -> None:
    """The season must be locked."""
    entrants = queries.drawn(season)
    decided = _take_in_results(season, entrants)
    undecided = season.pairings.exclude(status=FINISHED)
    if season.seeds is None and not undecided.filter(stage=ROUND_ROBIN).exists():
        season.seeds = _qualifiers(season, entrants)
    bracket = list(season.pairings.filter(stage=KNOCKOUT))
    with _saving(bracket, decided):
        _fill(season, bracket, entrants)
    if decided:
        publish(PairingsDecided(season, decided))
    if not undecided.exists():
        _crown(season, entrants[(bracket[-1].winner if bracket else None) or season.seeds[0]])


def _take_in_results(season: Season, entrants: Entrants) -> list[Pairing]:
    played_out = outcomes.played_out(season)
    gone = [number for number, entrant in entrants.items() if entrant.withdrawn_at]
    forfeited = Q(stage=ROUND_ROBIN, status=WAITING) & (Q(first__in=gone) | Q(second__in=gone))
    pairings = list(season.pairings.filter(Q(pk__in=played_out) | forfeited))
    decided: list[Pairing] = []
    with _saving(pairings, decided):
        for pairing in pairings:
            if games := played_out.get(pairing.pk):
                outcomes.settle(season, pairing, games, entrants)
            if pairing.status == WAITING:
                outcomes.forfeit_if_gone(pairing, entrants)
    return decided


@contextmanager
def _saving(pairings: Sequence[Pairing], decided: list[Pairing]) -> Iterator[None]:
    """Save those that change, and add to `decided` those that get a result."""
    before = [dict(vars(pairing)) for pairing in pairings]
    yield
    for pairing, was in zip(pairings, before, strict=True):
        if vars(pairing) != was:
            pairing.save()
            if pairing.status == FINISHED and pairing.reason != BYE:
                decided.append(pairing)


def _qualifiers(season: Season, entrants: Entrants) -> list[int]:
    """Give the best of a finished round robin who are still there. With no playoff that is one."""
    rows = standings(ROUND_ROBIN, list(entrants), list(season.pairings.all()))
    order = [row.number for row in rows]
    staying = [number for number in order if not entrants[number].withdrawn_at]
    return (staying or order)[: season.playoff or 1]


def _fill(season: Season, bracket: Sequence[Pairing], entrants: Entrants) -> None:
    """A pairing whose players a ruling has changed starts afresh, and so do those after it."""
    by_seed = dict(enumerate(season.seeds or (), 1))
    order = schedule.bracket_order(bracket[-1].round) if bracket else []
    sides = [by_seed.get(seed, NOBODY) if by_seed else None for seed in order]
    for index, pairing in enumerate(bracket):  # each winner joins the end of the queue
        first, second = sides[2 * index : 2 * index + 2]
        if (first, second) != (pairing.first, pairing.second):
            if pairing.status != WAITING and len(pairing.players) == 2:
                publish(PairingUndone(season, pairing))
            pairing.start_afresh()
            pairing.first, pairing.second = first, second
        if pairing.status == WAITING and first is not None and second is not None:
            if first and second:
                outcomes.forfeit_if_gone(pairing, entrants)
            else:
                pairing.decide(first or second, BYE)
        sides.append(pairing.winner)


def _crown(season: Season, champion: Entrant) -> None:
    season.status, season.champion, season.finished_at = FINISHED, champion, timezone.now()
    publish(SeasonFinished(season))

"""What a pairing's games, or its players' absence, make of it."""

from collections import defaultdict
from collections.abc import Mapping

from django.db.models import F, QuerySet

from games.engine.standings import CALLED_OFF
from games.matches import scoring
from games.matches.queries import load
from games.models import ACTIVE, WAITING
from games.seasons.models import (
    FORFEIT,
    KNOCKOUT,
    LOT,
    NOBODY,
    PLAYED,
    Entrant,
    PairedGame,
    Pairing,
    Season,
)

MOST_DRAWS = 10  # in one pairing of a knockout, or two players could keep the season from ending


def counting(season: Season) -> QuerySet[PairedGame]:
    """Give the games of the pairings that are being played."""
    return PairedGame.objects.filter(
        pairing__season=season, pairing__status=ACTIVE, attempt=F("pairing__attempt")
    )


def played_out(season: Season) -> dict[str, list[PairedGame]]:
    """Give the games of each pairing whose last is over. A match would have dealt another."""
    going_on = counting(season).filter(game__status=ACTIVE).values("pairing")
    found = defaultdict(list)
    for each in counting(season).exclude(pairing__in=going_on).select_related("game"):
        found[each.pairing_id].append(each)
    return found


def settle(
    season: Season, pairing: Pairing, games: list[PairedGame], entrants: Mapping[int, Entrant]
) -> None:
    """Decide a pairing by its games, or have it wait for another deal."""
    last = games[-1]
    _add_up(pairing, games)
    if winner := _winner(season, pairing, last):
        (loser,) = set(pairing.players) - {winner}
        if entrants[loser].withdrawn_at and last.game.result["reason"] == "resigned":
            _forfeit(pairing, winner)
        else:
            pairing.decide(winner, PLAYED)
    elif last.game.result["reason"] in CALLED_OFF:
        pairing.status = WAITING
    elif pairing.stage != KNOCKOUT:
        pairing.decide(NOBODY, PLAYED)
    elif pairing.draws + 1 < MOST_DRAWS:
        pairing.status, pairing.draws = WAITING, pairing.draws + 1
    else:
        pairing.decide(min(pairing.players), LOT)


def forfeit_if_gone(pairing: Pairing, entrants: Mapping[int, Entrant]) -> None:
    if leaver := first_to_go(pairing, entrants):
        (winner,) = set(pairing.players) - {leaver}
        _forfeit(pairing, winner)


def first_to_go(pairing: Pairing, entrants: Mapping[int, Entrant]) -> int:
    """If both have withdrawn, the first to go had forfeited to the other."""
    gone = [(at, number) for number in pairing.players if (at := entrants[number].withdrawn_at)]
    return min(gone)[1] if gone else NOBODY


def _forfeit(pairing: Pairing, winner: int) -> None:
    """It scores no game points, or those whose games happened to be dealt would gain by it."""
    pairing.decide(winner, FORFEIT)
    pairing.first_points = pairing.second_points = 0


def _winner(season: Season, pairing: Pairing, last: PairedGame) -> int:
    seats = last.game.result["winners"]
    if season.until:
        match = load(last.game.match_id)
        seats = scoring.winners(match, scoring.score_of(match))
    return pairing.players[seats[0] != last.first_seat] if len(seats) == 1 else NOBODY


def _add_up(pairing: Pairing, games: list[PairedGame]) -> None:
    wins, points = [0, 0], [0, 0]
    for each in games:
        for standing in each.game.summary["standings"]:
            side = standing["seat"] != each.first_seat
            wins[side] += standing["seat"] in each.game.result["winners"]
            points[side] += standing["points"]
    pairing.first_wins, pairing.second_wins = wins
    pairing.first_points, pairing.second_points = points

"""A season, which is the same to every member."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Annotated, TypedDict

from common.values import Json, Time, timestamp, timestamp_or_none
from games.engine.event_shapes import ClockShape
from games.matches.shapes import GoalShape
from games.models import ACTIVE, FINISHED, FORMER_PLAYER, STATUSES, WAITING
from games.seasons.models import (
    FORMATS,
    REASONS,
    RULINGS,
    Entrant,
    PairedGame,
    Pairing,
    Ruling,
    Season,
)
from games.seasons.standings import TIE_BREAKS, Row, standings


class EntrantShape(TypedDict):
    number: Annotated[int | None, "Drawn by lot at the start. It outlasts a deleted account."]
    player_id: Annotated[str | None, "Null for a deleted account."]
    name: str


class SeasonStandingShape(EntrantShape):
    guest: bool
    withdrawn: bool
    place: Annotated[int, "From 1. Players who are level share one."]
    played: Annotated[int, "Pairings that are decided, without byes and without a playoff."]
    wins: int
    draws: int
    losses: int
    points: Annotated[int, "2 for a win and 1 for a draw."]
    game_points: Annotated[int, "What she scored in the games, by their own rules."]
    tie_break: Annotated[str | None, TIE_BREAKS, "What parted her from others with her points."]


class OutcomeShape(TypedDict):
    winner: Annotated[EntrantShape | None, "Null for a draw."]
    reason: Annotated[str, REASONS]
    wins: Annotated[list[int], "The games that each player won."]
    game_points: list[int]


class PairingShape(TypedDict):
    id: str
    stage: Annotated[str, FORMATS]
    round: Annotated[int, "From 1, in each stage."]
    status: Annotated[str, (WAITING, ACTIVE, FINISHED)]
    players: Annotated[list[EntrantShape | None], "Two. Null for a bye, or one not yet known."]
    games: Annotated[list[str], "Their ids, oldest first."]
    set_aside: Annotated[list[str], "Those of `games` that no longer count."]
    current_game: Annotated[str | None, "The last of `games`, while the pairing is active."]
    outcome: OutcomeShape | None


class RulingShape(TypedDict):
    """Something that an organiser did once the season had begun."""

    kind: Annotated[str, RULINGS]
    by: Annotated[str, "The organiser's name."]
    pairing: Annotated[str | None, "Its id, for an award or a replay."]
    player: Annotated[EntrantShape | None, "Who was entered, withdrawn or made the winner."]
    at: Time


class ListedSeasonShape(TypedDict):
    id: str
    club: str
    name: str
    format: Annotated[str, FORMATS]
    game: str
    options: Json
    clock: ClockShape
    vacations: Annotated[bool, "Whether they stop the clock."]
    until: Annotated[GoalShape | None, "The goal of each pairing's match. Null for one game."]
    playoff: int | None
    games_at_once: int
    status: Annotated[str, STATUSES]
    version: Annotated[int, "It grows with each change."]
    champion: EntrantShape | None
    starts_at: Annotated[Time | None, "When it starts by itself."]
    created_at: Time
    started_at: Time | None
    finished_at: Time | None


class OpenSeasonShape(ListedSeasonShape):
    club_name: str
    entered: Annotated[bool, "Whether I am in it, and have not withdrawn."]


class SeasonShape(ListedSeasonShape):
    standings: Annotated[list[SeasonStandingShape], "Before the start, those who have entered."]
    tie_breaks: Annotated[list[Annotated[str, TIE_BREAKS]], "In the order in which they apply."]
    pairings: Annotated[list[PairingShape], "By stage and round. A bracket's are from the top."]
    rulings: Annotated[list[RulingShape], "Oldest first."]


Players = Mapping[int | None, EntrantShape]


def show_listed_season(season: Season) -> ListedSeasonShape:
    return {
        "id": season.pk,
        "club": season.club_id,
        "name": season.name,
        "format": season.format,
        "game": season.game,
        "options": season.options,
        "clock": season.clock,
        "vacations": season.vacations,
        "until": season.until,
        "playoff": season.playoff,
        "games_at_once": season.games_at_once,
        "status": season.status,
        "version": season.version,
        "champion": _show_entrant(season.champion) if season.champion else None,
        "starts_at": timestamp_or_none(season.starts_at),
        "created_at": timestamp(season.created_at),
        "started_at": timestamp_or_none(season.started_at),
        "finished_at": timestamp_or_none(season.finished_at),
    }


def show_open_season(season: Season, entered: bool) -> OpenSeasonShape:
    return {**show_listed_season(season), "club_name": season.club.name, "entered": entered}


def show_season(season: Season) -> SeasonShape:
    """Each row is read before those that it refers to, since the season may move on meanwhile."""
    rulings, pairings = list(season.rulings.select_related("by")), list(season.pairings.all())
    entrants = list(season.entrants.select_related("user"))
    games = defaultdict(list)
    paired = PairedGame.objects.filter(pairing__season=season)
    for pairing_id, game_id, attempt in paired.values_list("pairing", "game", "attempt"):
        games[pairing_id].append((game_id, attempt))
    players: Players = {each.number: _show_entrant(each) for each in entrants if each.number}
    return {
        **show_listed_season(season),
        "standings": _show_standings(season, entrants, pairings),
        "tie_breaks": list(TIE_BREAKS),
        "pairings": [_show_pairing(each, players, games[each.pk]) for each in pairings],
        "rulings": [_show_ruling(each, players) for each in rulings],
    }


def _show_entrant(entrant: Entrant) -> EntrantShape:
    return {"number": entrant.number, "player_id": entrant.user_id, "name": entrant.name}


def _show_standings(
    season: Season, entrants: Sequence[Entrant], pairings: Sequence[Pairing]
) -> list[SeasonStandingShape]:
    if not (drawn := {each.number: each for each in entrants if each.number}):
        return [_show_standing(each, Row(0)) for each in entrants if not each.withdrawn_at]
    rows = standings(season.format, list(drawn), pairings)
    return [_show_standing(drawn[row.number], row) for row in rows]


def _show_standing(entrant: Entrant, row: Row) -> SeasonStandingShape:
    return {
        **_show_entrant(entrant),
        "guest": bool(entrant.user and entrant.user.is_guest),
        "withdrawn": bool(entrant.withdrawn_at),
        "place": row.place,
        "played": row.wins + row.draws + row.losses,
        "wins": row.wins,
        "draws": row.draws,
        "losses": row.losses,
        "points": row.points,
        "game_points": row.game_points,
        "tie_break": row.tie_break,
    }


def _show_pairing(pairing: Pairing, players: Players, games: list[tuple[str, int]]) -> PairingShape:
    outcome: OutcomeShape = {
        "winner": players.get(pairing.winner),
        "reason": pairing.reason,
        "wins": [pairing.first_wins, pairing.second_wins],
        "game_points": [pairing.first_points, pairing.second_points],
    }
    return {
        "id": pairing.pk,
        "stage": pairing.stage,
        "round": pairing.round,
        "status": pairing.status,
        "players": [players.get(pairing.first), players.get(pairing.second)],
        "games": [game_id for game_id, _ in games],
        "set_aside": [game_id for game_id, attempt in games if attempt < pairing.attempt],
        "current_game": games[-1][0] if pairing.is_playing else None,
        "outcome": outcome if pairing.status == FINISHED else None,
    }


def _show_ruling(ruling: Ruling, players: Players) -> RulingShape:
    return {
        "kind": ruling.kind,
        "by": ruling.by.shown_name if ruling.by else FORMER_PLAYER,
        "pairing": ruling.pairing_id,
        "player": players.get(ruling.player),
        "at": timestamp(ruling.at),
    }

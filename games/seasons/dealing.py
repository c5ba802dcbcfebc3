"""Dealing the pairings whose players are free: one game each, or the first of a match."""

import secrets
from collections.abc import Sequence

from accounts.holding import hold
from accounts.ids import new_id
from common import sql
from common.facts import publish
from games.engine.fairness import digest
from games.matches import starting
from games.models import ACTIVE, WAITING, Game, Seat
from games.seasons.facts import PlayersSeated
from games.seasons.models import NOBODY, Entrant, Pairing, Season
from games.seating.seats import deal_if_full, save_new

_PAIRING = sql.Columns(Pairing)
# This is plain SQL, since the start of a large season runs it a hundred times.
_NEXT_PAIRING = f"""
    WITH playing AS (
        SELECT first, second FROM seasons_pairing WHERE season_id = %s AND status = '{ACTIVE}'
    ),
    sides AS (SELECT first AS number FROM playing UNION ALL SELECT second FROM playing),
    not_free AS (
        SELECT number FROM sides GROUP BY number HAVING COUNT(*) >= %s
        UNION SELECT number FROM seasons_entrant
        WHERE season_id = %s AND withdrawn_at IS NOT NULL AND number IS NOT NULL
    )
    SELECT {_PAIRING} FROM seasons_pairing
    WHERE season_id = %s AND status = '{WAITING}' AND first <> {NOBODY} AND second <> {NOBODY}
    AND first NOT IN (SELECT * FROM not_free) AND second NOT IN (SELECT * FROM not_free)
    ORDER BY stage DESC, round, position LIMIT 1
"""


def deal_next(season: Season) -> bool:
    """Go by rounds, but pass over whoever is busy, so that nobody waits for a slow pair."""
    found = sql.rows(_NEXT_PAIRING, season.pk, season.games_at_once, season.pk, season.pk)
    if not found:
        return False
    pairing = _PAIRING.load(found[0])
    two = season.entrants.filter(number__in=pairing.players).select_related("user")
    players = sorted(two, key=lambda entrant: entrant.number != pairing.first)
    if len(hold([each.user_id for each in players if each.user_id and not each.withdrawn_at])) < 2:
        return False  # one has just gone, and that wakes the season again
    deal(season, pairing, players)
    return True


def deal(season: Season, pairing: Pairing, players: Sequence[Entrant]) -> None:
    """They agreed to it by entering, so no invitation, block or limit on open games applies."""
    game = Game(
        name=season.game,
        rules_version=season.rules_version,
        options=season.options,
        clock=season.clock,
        vacations=season.vacations,
        public=False,
        secret=secrets.token_hex(32),
        club_id=season.club_id,
        season_id=season.pk,
        match_id=new_id() if season.until else None,
    )
    first_seat = pairing.draws % 2  # they change seats for each replay of a draw
    game.seats = [
        Seat(
            game=game,
            number=number,
            user=player.user,
            joined=True,
            entropy=digest(""),
            bot_account=bool(player.user and player.user.is_bot),
        )
        for number, player in enumerate(players[::-1] if first_seat else players)
    ]
    save_new(game)
    if season.until:
        starting.begin(game, season.until)
    pairing.games.create(game=game, attempt=pairing.attempt, first_seat=first_seat)
    sql.write(sql.update(Pairing, pairing.pk, {"status": ACTIVE}))
    publish(PlayersSeated(season, game))
    deal_if_full(game)

"""What a season does about its games and its club. None of this takes the season's lock."""

from games.clubs.facts import MemberLeft
from games.log.facts import GameFinished, MatchWentOn
from games.matches.leaving import end_with
from games.models import ACTIVE
from games.seasons import advancing, rulings
from games.seasons.entering import withdraw_all
from games.seasons.models import WITHDRAWAL, Entrant, PairedGame


def game_finished(fact: GameFinished) -> None:
    if not fact.game.season_id:
        return
    paired = PairedGame.objects.select_related("pairing").filter(game=fact.game).first()
    if paired and paired.attempt == paired.pairing.attempt:
        advancing.wake(paired.pairing.season_id)
    else:
        end_with(fact.game)  # it was set aside, so its match has nothing left to decide


def match_went_on(fact: MatchWentOn) -> None:
    if fact.game.season_id:
        last = PairedGame.objects.filter(game__match_id=fact.game.match_id).latest("pk")
        last.pairing.games.create(game=fact.game, attempt=last.attempt, first_seat=last.first_seat)


def member_left(fact: MemberLeft) -> None:
    entries = Entrant.objects.filter(user=fact.user_id, season__club=fact.club_id)
    if fact.removed_by:
        for entrant in entries.filter(season__status=ACTIVE, withdrawn_at=None):
            rulings.record(entrant.season, WITHDRAWAL, fact.removed_by, player=entrant.number or 0)
    withdraw_all(entries)

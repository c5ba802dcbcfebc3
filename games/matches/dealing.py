"""Between two games of a match: deal the next, or end it."""

from accounts.models import Block
from common.facts import publish
from games.engine.standings import CALLED_OFF
from games.log.facts import GameFinished, MatchFinished, MatchWentOn
from games.log.models import EventRow
from games.matches import scoring
from games.matches.models import Leg, Match
from games.models import Game
from games.seating.rematch import seat_again
from games.seating.seats import deal_if_full

MOST_GAMES = 10_000
MOST_UNATTENDED = 5  # games running, in which nobody did anything


def game_finished(fact: GameFinished) -> None:
    """A game finishes once, and this is in that transaction, so the next is dealt exactly once."""
    game = fact.game
    if not game.match_id:
        return
    match = Match.objects.get(latest=game)
    match.latest = game
    score = scoring.score_of(match)
    match.left = sorted({*match.left, *_gone(fact), *_late_twice(game)})
    if (
        match.left
        or scoring.is_decided(match, score)
        or len(score.games) >= MOST_GAMES
        or _is_unattended(score.games)
    ):
        match.save()
        publish(MatchFinished(game))
        return
    match.latest = seat_again(game)
    match.save()
    match.legs.create(number=len(score.games) + 1, game=match.latest)
    publish(MatchWentOn(deal_if_full(match.latest).game))


def _gone(fact: GameFinished) -> set[int]:
    """Give the seats that block another, or have called the game off."""
    people = {seat.user_id: seat.number for seat in fact.game.seats if seat.user_id}
    blockers = Block.objects.filter(user__in=people, blocked__in=people).values_list("user")
    if fact.game.season_id:  # there they meet all the same
        blockers = blockers.none()
    called_off = fact.game.result["reason"] in CALLED_OFF
    return {people[pk] for (pk,) in blockers} | (fact.actor if called_off else set())


def _late_twice(game: Game) -> set[int]:
    if not (late := _lost_on_time(game)):
        return set()
    # A series' earlier games were no part of it when they were played, and their seats differ.
    before = Leg.objects.filter(match=game.match_id, shift=None).exclude(game=game).last()
    return late & _lost_on_time(before.game) if before else set()


def _lost_on_time(game: Game) -> set[int]:
    if game.rules.live and game.result["reason"] == "timeout":  # its own timers put seats out
        return {seat.number for seat in game.seats if not seat.bot} - set(game.result["winners"])
    events = EventRow.objects.filter(game=game, type__in=("timeout", "claim"))
    return {
        data.get("late_seat", seat)
        for kind, seat, data in events.values_list("type", "seat", "data")
        if kind == "claim" or data["policy"] == "forfeit"
    }


def _is_unattended(games: list[str]) -> bool:
    """Players who have all walked away could lose on time by turns, for ever."""
    acted = EventRow.objects.filter(game__in=games[-MOST_UNATTENDED:], by="player")
    return len(games) >= MOST_UNATTENDED and not acted.exists()

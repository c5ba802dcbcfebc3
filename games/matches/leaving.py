"""Leaving a match. All its games have the same seats, so it then ends with the running one."""

from django.db import transaction

from accounts.models import User
from common.messages import say
from common.refusals import Refusal
from games.log import pipeline
from games.log.access import GameState, find_seat, state_of
from games.matches.models import Match
from games.matches.queries import find
from games.models import ACTIVE, WAITING, Game, Seat
from games.play import actions


@transaction.atomic
def leave(match_id: str, user: User, after_this_game: bool = False) -> GameState:
    game, seat = find_seat(find(match_id, user).latest_id, user)
    while game.rematch_id and Match.objects.get(pk=match_id).latest_id != game.pk:
        game, seat = find_seat(game.rematch_id, user)  # it ended while this waited for its lock
    if game.is_over:
        raise Refusal("match_over", say("The match is over."))
    _note(game, seat)
    if game.status == WAITING or not (after_this_game or game.out >> seat.number & 1):
        return actions.resign(game.pk, user)
    return state_of(game)


@transaction.atomic
def make_last(game_id: str, user: User) -> None:
    """See that no game of a match follows this one, since one of its players is going."""
    _note(*find_seat(game_id, user))


def end_with(game: Game) -> None:
    """Have everyone leave with a locked game, if it is a game of a match."""
    Match.objects.filter(latest=game).update(left=[seat.number for seat in game.seats])


def _note(game: Game, seat: Seat) -> None:
    if game.match_id and game.status == ACTIVE:
        match = Match.objects.get(latest=game)
        match.left = sorted({*match.left, seat.number})
        match.save()
        pipeline.announce(game)

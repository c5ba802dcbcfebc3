"""Beginning a match: with a new game, or with a rematch and the games that led to it."""

from collections.abc import Iterator, Sequence
from functools import partial

from django.db import transaction

from accounts.ids import new_id
from accounts.models import User
from common.failures import logging_failure
from common.messages import say
from common.refusals import Invalid, Refusal
from common.values import Json
from games.api.standings import summary_of
from games.log import changes, pipeline
from games.log.access import GameState, find_seat
from games.log.facts import GameStarted
from games.matches import scoring
from games.matches.models import Leg, Match
from games.models import Game
from games.seating import seats
from games.seating.rematch import ask_for_rematch, standing_rematch

MOST_EARLIER = 1000  # games that a series takes over


@transaction.atomic
def create(game_id: str, user: User, terms: seats.Terms, until: Json | None) -> GameState:
    """The match is made by its first game, whose invitations are the match's."""
    state = seats.create(game_id, user, terms, match_id=new_id())
    begin(state.game, until)
    return state


@transaction.atomic
def create_series(game_id: str, user: User, until: Json | None) -> GameState:
    game, seat = find_seat(game_id, user)
    if standing_rematch(game, user):
        raise Refusal("cannot_rematch", say("A rematch has been asked for already."))
    state = ask_for_rematch(game, seat, user, match_id=new_id())
    match = begin(state.game, until, [*_earlier(game, user)][::-1])
    if scoring.is_decided(match, scoring.score_of(match)):
        raise Invalid("until", say("The games that you have played would decide that already."))
    return state


def begin(game: Game, until: Json | None, earlier: Sequence[Leg] = ()) -> Match:
    """Make the match of a game that has its `match_id`, whether or not all its seats are taken."""
    if len(game.seats) < 2:
        raise Invalid("opponents", say("A match needs at least one opponent."))
    match = Match.objects.create(id=game.match_id, until=until, latest=game)
    legs = [*earlier, Leg(game=game)]
    for number, leg in enumerate(legs, 1):
        leg.match, leg.number = match, number
    Leg.objects.bulk_create(legs)
    return match


def game_started(fact: GameStarted) -> None:
    """The earlier games join a series only now that all have agreed to it.

    That waits for the commit, since they cannot be locked in order before it. The score does not
    depend on it, and if it is lost the next deal does it.
    """
    if match_id := fact.game.match_id:
        transaction.on_commit(partial(_label_or_leave, match_id))


def _label_or_leave(match_id: str) -> None:
    with logging_failure("The games of the match %s could not be labelled.", match_id):
        label_games(match_id)


def label_games(match_id: str) -> int:
    """Have each game of a match say so, and count those that did not."""
    legs = Leg.objects.filter(match=match_id).exclude(game__match_id=match_id)
    if not (ids := list(legs.values_list("game", flat=True))):
        return 0
    games = Game.objects.filter(pk__in=ids)
    with transaction.atomic():
        changes.lock(games)
        games.update(match_id=match_id)
        for game in games:
            pipeline.announce(game)
    return len(ids)


def _earlier(last: Game, user: User) -> Iterator[Leg]:
    """Follow the rematches back from the latest, as far as a game that counted in a match."""
    mine = user.seat_set.filter(game__rematch__isnull=False, game__match_id=None)
    led_to = {row[0]: row[1:] for row in mine.values_list("game__rematch", "game", "number")}
    game_id = last.rematch_id
    for _ in range(MOST_EARLIER):
        if game_id not in led_to:
            return
        game_id, own_seat = led_to[game_id]
        summary_of(Game.objects.get(pk=game_id))  # one from before there were standings gets them
        yield Leg(game_id=game_id, shift=own_seat)

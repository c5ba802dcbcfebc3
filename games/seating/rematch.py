"""The same game again, with the same people."""

import secrets

from django.db import transaction

from accounts.ids import new_id
from accounts.models import User
from common.messages import say
from common.refusals import Refusal
from games.engine.options import open_options, reseated
from games.log import pipeline
from games.log.access import GameState, find_seat, state_of
from games.models import CANCELLED, FINISHED, Game, Seat
from games.seating import seats

_KEPT_BY_A_GAME = (
    *("name", "rules_version", "rules_name", "clock", "vacations"),
    *("hints", "public", "rated", "match_id", "club_id", "season_id"),
)
_KEPT_BY_A_SEAT = (
    *("number", "user", "bot", "bot_account", "joined"),
    *("entropy", "auto_pass", "chat_muted"),
)


@transaction.atomic
def rematch(game_id: str, user: User) -> GameState:
    """Make the next game, or join it. The old game is locked, so only one is made."""
    game, seat = find_seat(game_id, user)
    if not (asked := standing_rematch(game, user)):
        return ask_for_rematch(game, seat, user)
    again, new_seat = asked
    if new_seat.joined:
        return state_of(again)
    return seats.join(again.pk, user, auto_pass=seat.auto_pass)


def standing_rematch(game: Game, user: User) -> tuple[Game, Seat] | None:
    """Lock and give the rematch of a locked game, unless none was asked for or it is off."""
    if game.daily:
        raise Refusal("cannot_rematch", say("The deal of the day has one try, and no rematch."))
    if game.status != FINISHED:
        raise Refusal("cannot_rematch", say("Only a finished game has a rematch."))
    found = find_seat(game.rematch_id, user) if game.rematch_id else None
    return found if found and found[0].status != CANCELLED else None


def ask_for_rematch(game: Game, seat: Seat, user: User, match_id: str | None = None) -> GameState:
    made = seats.create(new_id(), user, _same_terms(game, seat), match_id)
    _lead_on(game, made.game)
    return made


def seat_again(game: Game) -> Game:
    """Make the next game of a match, with everyone in the same seat and ready for the deal.

    It takes the place of the one that has ended, so no limit on open games applies.
    """
    again = Game(
        **{column: getattr(game, column) for column in _KEPT_BY_A_GAME},
        options=open_options(game.rules, game.options),
        secret=secrets.token_hex(32),
    )
    again.seats = [
        Seat(game=again, **{column: getattr(seat, column) for column in _KEPT_BY_A_SEAT})
        for seat in game.seats
    ]
    seats.save_new(again)
    _lead_on(game, again)
    return again


def _lead_on(game: Game, again: Game) -> None:
    game.rematch = again
    game.save(update_fields=["rematch"])
    pipeline.announce(game)


def _same_terms(game: Game, own: Seat) -> seats.Terms:
    """Keep the order round the table, and leave out whatever fixed the deal."""
    others = [*game.seats[own.number + 1 :], *game.seats[: own.number]]
    if not all(seat.bot or (seat.user and seat.user.is_active) for seat in others):
        raise Refusal("cannot_rematch", say("A player of this game no longer plays here."))
    stays_in_club = game.club_id and seats.is_among_members(game.seats, game.club_id)
    return seats.Terms(
        game.name,
        reseated(game.rules, open_options(game.rules, game.options), own.number),
        [{"bot": seat.bot} if seat.bot else {"user": seat.user} for seat in others],
        game.clock,
        game.vacations,
        "public" if game.public else "private",
        auto_pass=own.auto_pass,
        hints=game.hints,
        rules_name=game.rules_name,
        rated=game.rated,
        club=game.club_id if stays_in_club else None,
    )

"""The same game again, with the same people."""

from functools import partial

from django.db import transaction

from accounts.ids import new_id
from accounts.models import User
from games.engine.options import open_options
from games.engine.rules import Refusal
from games.models import CANCELLED, FINISHED, Game, Seat
from games.services import seating
from games.services.finding import Standing, find_seat, standing
from games.services.nudges import nudge_streams


@transaction.atomic
def rematch(game_id: str, user: User) -> Standing:
    """Make the next game, or join it. The old game's lock sees to it that there is only one."""
    game, seat = find_seat(game_id, user)
    if game.status != FINISHED:
        raise Refusal("cannot_rematch", "Only a finished game has a rematch.")
    if game.rematch_id:
        again, new_seat = find_seat(game.rematch_id, user)
        if again.status != CANCELLED:
            if new_seat.joined:
                return standing(again)
            return seating.join(again.pk, user, auto_pass=seat.auto_pass)
    made = seating.create(new_id(), user, _same_terms(game, seat))
    game.rematch = made.game
    game.save(update_fields=["rematch"])
    transaction.on_commit(partial(nudge_streams, game))
    return made


def _same_terms(game: Game, own: Seat) -> seating.Terms:
    """Keep the order round the table, and leave out whatever fixed the deal."""
    others = [*game.seats[own.number + 1 :], *game.seats[: own.number]]
    if not all(seat.bot or seat.user for seat in others):
        raise Refusal("cannot_rematch", "A player of this game has deleted their account.")
    return seating.Terms(
        game.name,
        open_options(game.rules, game.options),
        [{"bot": seat.bot} if seat.bot else {"user": seat.user} for seat in others],
        game.clock,
        game.vacations,
        "public" if game.public else "private",
        auto_pass=own.auto_pass,
        hints=game.hints,
    )

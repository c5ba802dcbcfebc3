"""What the best bot would do in a player's place."""

from functools import partial
from typing import Annotated, TypedDict

from django.db import transaction

from accounts.models import User
from common.messages import say
from common.refusals import Refusal
from games.bots import thinking
from games.engine import commands
from games.engine.autoplay import choose
from games.log import pipeline, store
from games.log.access import find_seat


class HintShape(TypedDict):
    seq: Annotated[int, "That of the position. Send it as `after`."]
    moves: Annotated[list[str], "To send as one request. Empty if nothing seems any use."]
    reason: str


def give(game_id: str, user: User) -> HintShape:
    """The game is marked first, and no lock is held while the bot thinks."""
    with transaction.atomic():
        game, seat = find_seat(game_id, user)
        if game.rated:
            raise Refusal("no_hints", say("A rated game has no hints."))
        if game.daily:
            raise Refusal("no_hints", say("The deal of the day has no hints."))
        if not (game.rules.live or game.allows_hints):
            raise Refusal(
                "no_hints", say('Between people, a game must be made with "hints": true.')
            )
        _, table = pipeline.run(game, lambda table, at: commands.take_hint(table, seat.number, at))
    assert table
    best = partial(thinking.ask, game.rules, game.rules.best_level)
    moves, reason = choose(table, seat.number, best, partial(store.events, game))
    return HintShape(seq=table.seq, moves=moves, reason=reason)

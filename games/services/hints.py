"""What the expert would do in my place."""

from functools import partial

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games import store
from games.engine import commands
from games.engine.autoplay import choose
from games.engine.rules import Json, Refusal
from games.models import Game
from games.services import outages, thinking
from games.services.finding import dealt_table, find_seat
from games.services.saving import save


def are_allowed(game: Game) -> bool:
    people = sum(not seat.bot for seat in game.seats)
    return not game.rules.live and not game.importer_id and (game.hints or people == 1)


def give(game_id: str, user: User) -> Json:
    """The game is marked first, and no lock is held while the expert thinks."""
    with transaction.atomic():
        game, seat = find_seat(game_id, user)
        if not (game.rules.live or are_allowed(game)):
            raise Refusal("no_hints", 'Between people, a game must be made with "hints": true.')
        now = timezone.now()
        table = outages.give_back(dealt_table(game), now)
        table = commands.take_hint(table, seat.number, now)
        if table.unsaved:
            table = save(game, table).table or table
    expert = partial(thinking.ask, game.rules)
    advice = choose(table, seat.number, expert, partial(store.events, game))
    return {"seq": table.seq, **advice._asdict()}

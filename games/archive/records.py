"""Someone's finished games, as their record counts them."""

from collections.abc import Hashable, Iterator
from itertools import chain

from accounts import names
from accounts.models import User
from games.engine.table import Pace
from games.history.statistics import Opponent, Played, StatisticsShape, record_kind, tally
from games.lists import queries
from games.log import days
from games.models import FINISHED, Seat, bot_name


def of(user: User) -> StatisticsShape:
    return tally(_played(user))


def _played(user: User) -> Iterator[Played]:
    finished = queries.games_of(user).filter(status=FINISHED)
    for game in chain.from_iterable(queries.in_batches(finished, "updated_at")):
        you, imported = game.number_of(user), bool(game.importer_id)
        is_late = bool(game.daily and game.updated_at >= days.close_of(game.daily))
        known = game.seeded or is_late  # a day's close gives its deal away
        kind = record_kind(game.result, game.summary, imported=imported, seeded=known)
        if you is None or not (kind and game.summary):
            continue
        ours = next(side for side in game.rules.sides(game.options, len(game.seats)) if you in side)
        opponents = dict(_opponent(seat) for seat in game.seats if seat.number not in ours)
        pace = Pace(*game.summary["paces"][you])
        yield Played(kind, game.name, game.summary["outcomes"][you], pace, opponents)


def _opponent(seat: Seat) -> tuple[Hashable, Opponent]:
    name = bot_name(seat.bot) if seat.bot else seat.name or ""
    who = Opponent(player_id=seat.user_id, name=name, bot=seat.bot or None, guest=seat.is_guest)
    return seat.user_id or (seat.bot, names.key(name)), who

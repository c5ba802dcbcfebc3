"""Who may see which game, and how much of it."""

from copy import copy
from datetime import datetime
from secrets import compare_digest
from typing import NamedTuple

from accounts.models import User
from common.messages import isolated, joined, say
from common.refusals import Invalid, Refusal, quoted
from common.values import timestamp
from games.engine.names import Names
from games.engine.outbound import Viewer
from games.engine.table import Table
from games.log import days, store
from games.models import CANCELLED, WAITING, Game, Seat


class GameState(NamedTuple):
    """A game as it stands. It has a table once it has begun."""

    game: Game
    table: Table | None


def find(game_id: str, user: User | None, code: str = "", *, lock: bool = False) -> Game:
    """Load a game, unless it is none of this person's business."""
    game = store.load(game_id, lock=lock)
    owns = game and user and game.importer_id == user.pk
    if game and (game.public or owns or game.seat_of(user) or free_seat(game, code)):
        return game
    if game and game.club_id and is_member(user, game.club_id):
        return game
    if code:
        why = say("There is no such game, or that invitation code is wrong or used.")
    else:
        why = say("There is no such game, or it is private.")
    raise Refusal("not_found", why)


def is_member(user: User | None, club_id: str) -> bool:
    return bool(user and user.memberships.filter(club=club_id).exists())


def find_user(username: str, field: str = "user") -> User:
    if (user := User.objects.named(username)) is None:
        raise Refusal(
            "unknown_user", say("Nobody here is called {name}.", name=quoted(username)), field
        )
    return user


def find_seat(game_id: str, user: User, *, lock: bool = True) -> tuple[Game, Seat]:
    game = find(game_id, user, lock=lock)
    if (seat := game.seat_of(user)) is None:
        raise Refusal("not_seated", say("You have no seat in this game."))
    return game, seat


def dealt_table(game: Game) -> Table:
    check_dealt(game)
    return store.table(game)


def check_dealt(game: Game) -> None:
    if game.status == WAITING:
        raise Refusal("not_started", say("The game has not begun: a seat is still empty."))
    if game.status == CANCELLED:
        raise Refusal("game_over", say("The game was cancelled."))


def check_reached(game: Game, seq: int) -> None:
    """A client can be ahead of a game only if a restored backup has taken that back."""
    if seq > game.seq:
        raise Refusal(
            "stale",
            say("There is no event {number}: the game has {events}.", number=seq, events=game.seq),
        )


def free_seat(game: Game, code: str) -> Seat | None:
    """Find the seat that an invitation code opens, or with no code one that is open to anyone."""
    for seat in game.seats:
        free = game.status == WAITING and seat.invite and not seat.joined
        if free and compare_digest(seat.invite_code.encode(), code.encode()):
            return seat
    return None


def state_of(game: Game) -> GameState:
    return GameState(game, store.table(game) if game.seq else None)


def state_at(game: Game, seq: int) -> GameState:
    if seq > game.seq:
        raise Invalid(
            "at",
            say(
                "There is no event {number}: the game has {events} so far.",
                number=seq,
                events=game.seq,
            ),
        )
    then, table = copy(game), store.table_at(game, seq)
    vars(then).update(store.derived(game, table))
    return GameState(then, table)


def secrets_are_open(game: Game) -> bool:
    """Say whether its hidden cards, its secret and the options that fix its deal may be shown."""
    return game.result is not None and not sealed_until(game)


def sealed_until(game: Game) -> datetime | None:
    """Give the close of a try's day, while that is to come. All its tries share one secret."""
    return days.close_of(game.daily) if game.daily and not days.has_closed(game.daily) else None


def check_unsealed(game: Game, code: str) -> None:
    if until := sealed_until(game):
        why = say(
            "This is a try at the deal of the day, which stays sealed until {time}.",
            time=timestamp(until),
        )
        raise Refusal(code, why)


def viewer(game: Game, user: User | None, as_you: bool = False) -> Viewer:
    you = game.number_of(user)
    plain = [isolated(seat.name or "") for seat in game.seats]
    names = Names(_told_apart(plain), you) if as_you else Names(plain)
    return Viewer(game.rules, you, names, sees_all=secrets_are_open(game))


def _told_apart(names: list[str]) -> list[str]:
    """Number those that are alike, as the table's plates do."""
    keys = [name.lower() for name in names]
    return [
        joined(" ", [name, f"({keys[: seat + 1].count(key)})"]) if keys.count(key) > 1 else name
        for seat, (name, key) in enumerate(zip(names, keys, strict=True))
    ]

"""A game, as one reader may see it."""

from datetime import datetime
from typing import Annotated, NotRequired, TypedDict, cast

from django.utils import timezone

from accounts.models import User
from common.shapes import Url
from common.values import Json, Time, timestamp, timestamp_or_none
from games.api import clock_shapes
from games.api.clock_shapes import GameTimes, SeatTimes
from games.api.rating_shapes import RatingChangeShape, RatingShape
from games.api.standings import standings_of
from games.engine import stalling
from games.engine.clock import Clock
from games.engine.event_shapes import ClockShape
from games.engine.fairness import digest
from games.engine.options import open_options
from games.engine.standings import StandingShape
from games.engine.table import Table
from games.log.access import GameState, sealed_until, secrets_are_open
from games.models import STATUSES, WAITING, Game, Seat


class ResultShape(TypedDict):
    winners: Annotated[list[int], "Empty for a draw."]
    reason: str


class ChatStateShape(TypedDict):
    last: Annotated[int, "The number of the latest message; 0 if there is none."]
    seen: int
    muted: bool


class OffersShape(TypedDict):
    """The seats that have agreed so far."""

    draw: list[int]
    pause: list[int]


class WentBackShape(TypedDict):
    at: Annotated[Time, "When the backup was restored."]
    seq: Annotated[int, "Forget any later event that you saw before then."]


class Player(TypedDict):
    seat: int
    name: Annotated[str | None, "Null while the seat is empty."]
    bot: Annotated[str | None, "The level, if one of the site's bots has it."]
    guest: Annotated[bool, "A guest's name may be anyone's."]
    bot_account: Annotated[bool, "Its account says that a program plays for it."]


class SeatShape(Player, SeatTimes):
    player_id: Annotated[str | None, "Null for a bot, an empty seat or a deleted account."]
    joined: bool
    rating: NotRequired[Annotated[RatingShape, "In the lobby, if it has one for these rules."]]
    rating_change: NotRequired[Annotated[RatingChangeShape, "Once a rated game has counted."]]
    auto_pass: NotRequired[Annotated[bool, "On your own seat only."]]
    note: NotRequired[Annotated[str, "On your own seat only."]]
    seen: NotRequired[Annotated[int, "The last seq that you have seen. On your own seat only."]]
    invite: NotRequired[Annotated[str, ("link", "anyone"), "While the seat is open."]]
    invite_code: NotRequired[Annotated[str, "For the game's creator only."]]
    invite_url: NotRequired[Annotated[Url, "For the game's creator only."]]


class Description(TypedDict):
    """What an export and the API both say of a game."""

    id: str
    game: str
    rules_version: int
    options: Annotated[Json, "As in the whole game, but untyped, so any game can be listed."]
    clock: ClockShape | None
    vacations: Annotated[bool, "Whether they stop the clock."]
    visibility: Annotated[str, ("private", "public")]
    imported: Annotated[bool, "It came from a file, and only its importer sees it."]
    status: Annotated[str, STATUSES]
    seq: Annotated[int, "That of the latest event; 0 before the deal."]
    seeded: Annotated[bool, "The creator fixed the deal, and may know the cards."]
    commitment: Annotated[str, "The SHA-256 of the game's secret."]
    you: int | None
    result: ResultShape | None
    created_at: Time
    updated_at: Time
    match: Annotated[str | None, "The id of the match that it is a game of."]
    finished_at: Annotated[Time | None, "Null unless its status is `finished`."]
    daily: Annotated[str | None, "For a try at the deal of the day, that day: `2027-01-31`."]
    sealed_until: Annotated[Time | None, "While a try's day is open, its end reveals nothing."]


class Listing(Description):
    seats: list[SeatShape]
    standings: Annotated[list[StandingShape] | None, "For each seat, once the game is finished."]
    to_move: list[int]
    deadline: Annotated[Time | None, "With vacations and all else allowed for."]
    paused: bool
    out: Annotated[bool, "You have left this game, and the others play on."]
    hints: Annotated[bool, "Whether its players may ask for them."]
    rules_name: Annotated[str | None, "What its creator calls its options."]
    rated: Annotated[bool, "It counts for its players' ratings, unless it is called off."]
    shared: Annotated[bool, "A link lets people who have no seat watch it."]
    club: Annotated[str | None, "The id of the club whose members may watch it."]
    season: Annotated[str | None, "The id of the season that it counts for."]
    rematch: Annotated[str | None, "The next game's id, for those who played."]
    chat: Annotated[ChatStateShape | None, "Null before the deal, and for a spectator."]
    went_back: Annotated[WentBackShape | None, "The last time that a backup undid events."]


class ListedGameShape(Listing):
    can_undo: NotRequired[Annotated[bool, "With `views=true`."]]
    view: NotRequired[Annotated[Json | None, "With `views=true`: as in the whole game."]]
    legal_moves: NotRequired[Annotated[list[str], "With `views=true`."]]


class Situation(GameTimes):
    late_seat: Annotated[int | None, "Whom the other seats may claim against."]
    left_seats: Annotated[list[int], "Resigned, or put out."]
    offers: OffersShape
    assisted: Annotated[bool, "Someone has taken a hint, or has peeked by an undo."]


class Board(TypedDict):
    can_undo: bool
    view: Json | None
    legal_moves: Annotated[list[str], "Yours, each as it is to be sent."]


class GameShape(Listing, Situation, Board):
    # The OpenAPI document has one of these for each game, with its own `options` and `view`.
    skipped: NotRequired[Annotated[list[str], "From an import: what was no part of the game."]]


def describe(game: Game, user: User | None) -> Description:
    return {
        "id": game.pk,
        "game": game.name,
        "rules_version": game.rules_version,
        "options": game.options
        if secrets_are_open(game)
        else open_options(game.rules, game.options),
        "clock": game.clock,
        "vacations": game.vacations,
        "visibility": "public" if game.public else "private",
        "imported": game.importer_id is not None,
        "status": game.status,
        "seq": game.seq,
        "seeded": game.seeded,
        "commitment": digest(game.secret),
        "you": game.number_of(user),
        "result": game.result,
        "created_at": timestamp(game.created_at),
        "updated_at": timestamp(game.updated_at),
        "match": game.match_id,
        "finished_at": timestamp_or_none(game.finished_at),
        "daily": str(game.daily) if game.daily else None,
        "sealed_until": timestamp_or_none(sealed_until(game)),
    }


def describe_player(seat: Seat) -> Player:
    invited_bot = not seat.joined and seat.user and seat.user.is_bot
    return {
        "seat": seat.number,
        "name": seat.name,
        "bot": seat.bot or None,
        "guest": seat.is_guest,
        "bot_account": bool(seat.bot_account or invited_bot),
    }


def show_listed_game(game: Game, user: User | None, site: str) -> Listing:
    own = game.seat_of(user)
    return {
        **describe(game, user),
        "seats": [_show_seat(game, seat, own, site) for seat in game.seats],
        "standings": standings_of(game),
        "to_move": [seat.number for seat in game.seats if game.to_move >> seat.number & 1],
        "deadline": timestamp_or_none(game.deadline),
        "paused": game.paused,
        "out": bool(own and game.out >> own.number & 1),
        "hints": game.allows_hints,
        "rules_name": game.rules_name or None,
        "rated": game.rated,
        "shared": game.shared,
        "club": game.club_id,
        "season": game.season_id,
        "rematch": game.rematch_id if own else None,
        "chat": _show_chat(game, own) if own and game.seq else None,
        "went_back": _show_going_back(game),
    }


def show_row(
    state: GameState, user: User | None, site: str, views: bool = False
) -> ListedGameShape:
    listed = show_listed_game(state.game, user, site)
    shown = {**listed, **show_board(state, listed["you"])} if views else listed
    return cast(ListedGameShape, shown)


def show_game(
    state: GameState, user: User | None, site: str, as_of: datetime | None = None
) -> GameShape:
    listed, table = show_listed_game(state.game, user, site), state.table
    now = as_of or timezone.now()
    _add_seats_times(listed, state, now)
    return {**listed, **show_situation(table, now), **show_board(state, listed["you"])}  # type: ignore[typeddict-item]  # for `skipped`


def show_situation(table: Table | None, now: datetime) -> Situation:
    clock = table.clock if table and not table.result else None
    offers = table.offers if table else {}
    return {
        "late_seat": table.late_seat if table else None,
        "left_seats": sorted(table.gone) if table else [],
        "offers": {
            "draw": sorted(offers.get("draw", ())),
            "pause": sorted(offers.get("pause", ())),
        },
        **clock_shapes.show_times(clock, now),
        "assisted": bool(table and table.assisted),
    }


def show_board(state: GameState, you: int | None) -> Board:
    game, table = state
    return {
        "can_undo": bool(table and _can_undo(game, table, you)),
        "view": table.view(you) if table else None,
        "legal_moves": table.legal_moves(you) if table else [],
    }


def _add_seats_times(listed: Listing, state: GameState, now: datetime) -> None:
    game, table = state
    clock = table.clock if table else game.clock and Clock.of(game.clock)
    if not clock:
        return
    for number, seat in enumerate(listed["seats"]):
        if clock.spare_seconds:
            seat.update(clock_shapes.show_spare(clock, number, now))  # type: ignore[typeddict-item]
        if (clock.away or clock.booked) and not game.result:
            to_player = listed["you"] is not None
            away = clock_shapes.show_vacations(clock, number, game.updated_at, now, to_player)
            seat.update(away)  # type: ignore[typeddict-item]


def _can_undo(game: Game, table: Table, you: int | None) -> bool:
    if game.daily and table.undo_would_assist:
        return False
    own_turn = table.turn and table.turn.seat == you
    return bool(you is not None and own_turn and table.undoable and stalling.may_undo(table, you))


def _show_going_back(game: Game) -> WentBackShape | None:
    at = game.went_back_at
    return {"at": timestamp(at), "seq": game.went_back_to or 0} if at else None


def _show_chat(game: Game, own: Seat) -> ChatStateShape:
    return {"last": game.messages, "seen": own.chat_read, "muted": own.chat_muted}


def _show_seat(game: Game, seat: Seat, own: Seat | None, site: str) -> SeatShape:
    who = {**describe_player(seat), "player_id": seat.user_id, "joined": seat.joined}
    shown = cast(SeatShape, who)
    if seat.rating and game.result:
        shown["rating_change"] = seat.rating
    if seat is own:
        shown["auto_pass"] = seat.auto_pass
        shown["note"], shown["seen"] = seat.note, min(seat.seen, game.seq)
    if seat.invite and not seat.joined and game.status == WAITING:
        shown["invite"] = seat.invite
        if seat.invite_code and own is game.seats[0]:
            shown["invite_code"] = seat.invite_code
            shown["invite_url"] = Url(f"{site}/games/{game.pk}?code={seat.invite_code}")
    return shown

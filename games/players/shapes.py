"""A player, a rating's history, and the leaderboards."""

from typing import Annotated, TypedDict

from accounts.models import User
from common.values import Time, timestamp
from games.api.rating_shapes import RatingChangeShape, RatingShape
from games.players import rivalry
from games.players.rivalry import RivalryShape
from games.ratings import bots
from games.ratings.ladders import Ladder
from games.ratings.models import Entry, Rating
from games.ratings.showing import (
    LadderName,
    PlayerRatingShape,
    ratings_of,
    show_ladder,
    show_strength,
)


class PlayerShape(TypedDict):
    player_id: str
    name: str
    guest: bool
    bot_account: bool
    ratings: Annotated[list[PlayerRatingShape], "The most played first."]
    record: Annotated[RivalryShape | None, "Mine against them. Null if it is I."]


class PastRatingShape(RatingChangeShape):
    at: Time


class BotRatingShape(TypedDict):
    bot: str
    rating: int


class LadderShape(LadderName):
    bots: Annotated[list[BotRatingShape], "The built-in ones, whose ratings are fixed."]


class LeaderShape(RatingShape):
    rank: int
    player_id: Annotated[str | None, "Null unless it is I, or we share a club or have played."]
    name: str
    guest: bool
    games: int


def show_player(player: User, reader: User) -> PlayerShape:
    return {
        "player_id": player.pk,
        "name": player.shown_name,
        "guest": player.is_guest,
        "bot_account": player.is_bot,
        "ratings": ratings_of(player),
        "record": None if player == reader else rivalry.between(reader, player),
    }


def show_entry(entry: Entry) -> PastRatingShape:
    change: RatingChangeShape = entry.seat.rating
    return {**change, "at": timestamp(entry.seat.game.updated_at)}


def show_with_bots(ladder: Ladder) -> LadderShape:
    levels = bots.levels(ladder).items()
    fixed = [BotRatingShape(bot=level, rating=round(each.mean)) for level, each in levels]
    return {**show_ladder(ladder), "bots": fixed}


def show_leader(rank: int, rating: Rating, known: set[str]) -> LeaderShape:
    assert rating.user
    return {
        "rank": rank,
        "player_id": rating.user_id if rating.user_id in known else None,
        "name": rating.user.shown_name,
        "guest": rating.user.is_guest,
        **show_strength(rating.strength),
        "games": rating.games,
    }

from typing import Any

from rest_framework import serializers

from accounts.ids import new_id
from common.api.allowances import COSTLY
from common.api.fields import MAX_TEXT, Flag, OneOf, Several, Strict, Text
from common.api.operations import Needs
from common.languages import translated
from common.messages import say
from common.values import Json
from games.api.route import GameRoute, change
from games.api.shapes import GameShape
from games.clocks.terms import NewClock
from games.lists.api import MyGames
from games.seating import seats
from games.seating.rematch import rematch

TAG = "games"

_SITTING = "blocked too_many_games"
_UNDEALT = "not_seated game_over already_started"


def _free_text(about: str) -> Text:
    return Text(
        required=False,
        allow_blank=True,
        trim_whitespace=False,
        max_length=MAX_TEXT,
        help_text=about,
    )


class Opponent(Strict):
    """Exactly one of these fields."""

    user = Text(required=False, max_length=200)
    player_id = Text(
        required=False, max_length=16, help_text="From `GET /me/opponents`, or from a club."
    )
    bot = Text(required=False, max_length=20, help_text="A level, from the catalog.")
    invite = OneOf(["link", "anyone"], required=False)

    def validate(self, attrs: Any) -> Any:
        if len(attrs) != 1:
            raise serializers.ValidationError(
                translated(say('Give exactly one of "user", "player_id", "bot" and "invite".'))
            )
        return attrs


class SeatChoices(Strict):
    entropy = _free_text("Any text. Its digest is mixed into the seed.")
    auto_pass = Flag(required=False, help_text="Pass for me when that is my only legal move.")


class NewGame(SeatChoices):
    game = Text(max_length=40, help_text="A name from the catalog.")
    options = serializers.DictField(required=False)
    rules_name = Text(
        required=False,
        allow_null=True,
        allow_blank=True,
        max_length=200,
        help_text="What to call these options on the invitation, in up to 32 characters.",
    )
    rated = Flag(
        required=False,
        help_text="Have it count for ratings. It then has no seed, no hints and no house rules.",
    )
    opponents = Several(child=Opponent(), required=False, max_length=12)
    clock = NewClock(required=False, allow_null=True, help_text="Null for no clock.")
    vacations = Flag(required=False, help_text="False if vacations are not to stop the clock.")
    hints = Flag(
        required=False,
        help_text="Allow hints between people. An unrated game against bots has them.",
    )
    club = Text(
        required=False,
        allow_null=True,
        max_length=16,
        help_text="The id of a club that all the players are in. Its members may watch.",
    )
    visibility = OneOf(["private", "public"], required=False)
    seed = Text(
        required=False,
        allow_null=True,
        trim_whitespace=False,
        max_length=MAX_TEXT,
        help_text="Fixes the deal, and marks the game as seeded.",
    )


class Join(SeatChoices):
    code = Text(required=False, allow_blank=True, max_length=100, help_text="From an invitation.")


class Games(GameRoute, MyGames):
    @change(
        "create_game",
        Needs("play", allowance=COSTLY),
        body=NewGame,
        status=201,
        codes=f"{_SITTING} unknown_user no_deal_ready",
    )
    def post(self, body: Json) -> GameShape:
        """Create a game. I have seat 0, and the opponents have the next seats."""
        game = self.act(seats.create, new_id(), terms=seats.Terms(**body))
        self.headers["Location"] = f"{self.request.path_info}/{game['id']}"
        return game


class JoinGame(GameRoute):
    @change("join_game", body=Join, codes=f"{_SITTING} game_over no_free_seat already_seated")
    def post(self, id: str, body: Json) -> GameShape:
        """Take a seat, or accept an invitation. The game begins when the last seat fills."""
        return self.act(seats.join, id, **body)


class Decline(GameRoute):
    @change("decline_game", codes=f"{_UNDEALT} already_seated")
    def post(self, id: str) -> GameShape:
        """Turn down an invitation by name, which cancels the game."""
        return self.act(seats.decline, id)


class Cancel(GameRoute):
    @change("cancel_game", codes=f"{_UNDEALT} not_creator")
    def post(self, id: str) -> GameShape:
        """Call off a game that I created. Unlike resigning, this is refused after the deal."""
        return self.act(seats.cancel, id)


class Rematch(GameRoute):
    @change("rematch", codes=f"{_SITTING} not_seated cannot_rematch no_deal_ready")
    def post(self, id: str) -> GameShape:
        """Ask for a rematch, or join the one that was asked for. The answer is the new game."""
        return self.act(rematch, id)

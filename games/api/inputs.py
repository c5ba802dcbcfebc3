"""What requests may hold."""

import re
from datetime import datetime
from typing import Any

from rest_framework import serializers

from accounts.paging import Place
from games.api.fields import Flag, Moment, OneOf, Several, Strict, Text, Whole
from games.catalog import GAMES
from games.engine.clock import POLICIES
from games.engine.table import MAX_EVENTS
from games.history.formats import ONE_GAME
from games.models import STATUSES
from games.services import chat
from games.services.urgency import Bookmark

MAX_MOVES = 100
MAX_TEXT = 1000
MAX_TURN_SECONDS = 30 * 24 * 3600
_NOT_A_CURSOR = "Not a cursor. Follow `next` as it is given."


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
    bot = Text(required=False, max_length=20, help_text="A level, from the catalog.")
    invite = OneOf(["link", "anyone"], required=False)

    def validate(self, attrs: Any) -> Any:
        if len(attrs) != 1:
            raise serializers.ValidationError('Give exactly one of "user", "bot" and "invite".')
        return attrs


class NewClock(Strict):
    turn_seconds = Whole(min_value=5, max_value=MAX_TURN_SECONDS, required=False)
    on_timeout = OneOf(POLICIES, required=False)


class SeatChoices(Strict):
    entropy = _free_text("Any text. Its digest is mixed into the seed.")
    auto_pass = Flag(required=False, help_text="Pass for me when that is my only legal move.")


class NewGame(SeatChoices):
    game = Text(max_length=40, help_text="A name from the catalog.")
    options = serializers.DictField(required=False)
    opponents = Several(child=Opponent(), required=False, max_length=12)
    clock = NewClock(required=False, allow_null=True, help_text="Null for no clock.")
    vacations = Flag(required=False, help_text="False if vacations are not to stop the clock.")
    hints = Flag(
        required=False, help_text="Allow hints between people. Against bots they always are."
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


class SeatChange(Strict):
    auto_pass = Flag(help_text="Pass for me when that is my only legal move.")


class Action(Strict):
    after = Whole(
        required=False, allow_null=True, min_value=0, help_text="The last seq that you saw."
    )


class Undo(Action):
    pass  # generated clients name a type after it


class Moves(Action):
    moves = Several(child=Text(max_length=100), allow_empty=False, max_length=MAX_MOVES)


class Answer(Action):
    agree = Flag(required=False, help_text="False declines the offer, or takes my own back.")


class MoreTime(Action):
    seconds = Whole(
        required=False, min_value=1, max_value=MAX_TURN_SECONDS, help_text="By default, a turn's."
    )


class NewMessage(Strict):
    text = Text(max_length=4 * chat.MAX_LENGTH, allow_blank=True)


class ChatChange(Strict):
    seen = Whole(required=False, min_value=0, help_text="The last message that I have read.")
    muted = Flag(required=False, help_text="Hide the others' messages, and send no notice of them.")


class Cursor(serializers.CharField):
    def to_internal_value(self, data: Any) -> Any:
        time, _, game_id = data.partition("_")
        try:
            if game_id.isascii() and game_id.isalnum():
                return datetime.strptime(f"{time}Z", "%Y%m%d%H%M%S%f%z"), game_id
        except ValueError:
            pass
        raise serializers.ValidationError(_NOT_A_CURSOR)

    @staticmethod
    def write(place: Place) -> str:
        return f"{place[0]:%Y%m%d%H%M%S%f}_{place[1]}"


class LineupCursor(serializers.CharField):
    def to_internal_value(self, data: Any) -> Any:
        if found := re.fullmatch("([0-9a-f]{32})-([0-9]{1,9})", data):
            return found[1], int(found[2])
        raise serializers.ValidationError(_NOT_A_CURSOR)

    @staticmethod
    def write(bookmark: Bookmark) -> str:
        return f"{bookmark[0]}-{bookmark[1]}"


class PageQuery(Strict):
    limit = serializers.IntegerField(min_value=1, max_value=200, default=50)
    cursor = Cursor(required=False, help_text="From the `next` of the page before.")


class LobbyQuery(PageQuery):
    game = OneOf(list(GAMES), required=False)


class GameFilters(Strict):
    status = OneOf(STATUSES, required=False)
    game = OneOf(list(GAMES), required=False)
    opponent = Text(required=False, max_length=200, help_text="A name, or a bot's level.")
    imported = serializers.BooleanField(required=False)
    since = Moment(help_text="Created on or after this day or time.")
    until = Moment(whole_day=True, help_text="Created on or before this day, or before this time.")


class GamesQuery(LobbyQuery, GameFilters):
    waiting_on_me = serializers.BooleanField(
        required=False, help_text="My turns and my invitations, the most urgent first."
    )


class WaitingQuery(GamesQuery):
    cursor = LineupCursor(required=False)  # type: ignore[assignment]


class GameQuery(Strict):
    at = serializers.IntegerField(required=False, min_value=1, help_text="As it was at this seq.")
    code = Text(
        required=False, max_length=100, help_text="An invitation's, to look before joining."
    )


class EventsQuery(Strict):
    after = serializers.IntegerField(min_value=0, max_value=MAX_EVENTS, default=0)
    limit = serializers.IntegerField(min_value=1, max_value=1000, default=1000)


class GameStreamQuery(Strict):
    after = serializers.IntegerField(min_value=0, default=0)
    game = serializers.BooleanField(default=False, help_text="Send the game after each batch.")
    stay = serializers.BooleanField(
        default=False, help_text="Stay open when the game is over, for its chat and rematch."
    )


class MyStreamQuery(Strict):
    brief = serializers.BooleanField(default=False, help_text="Send games as a list has them.")


class ExportQuery(Strict):
    format = OneOf(list(ONE_GAME), required=False, help_text="By default, as `Accept` has it.")


class MyExportQuery(ExportQuery, GameFilters):
    gzip = serializers.BooleanField(default=False, help_text="Send a .gz file.")

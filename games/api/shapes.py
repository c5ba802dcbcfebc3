"""Responses, described for the OpenAPI document. The tests hold `outputs` to these."""

from typing import Any

from drf_spectacular.utils import extend_schema_field, extend_schema_serializer, inline_serializer
from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DateTimeField,
    DictField,
    Field,
    FloatField,
    IntegerField,
    ListField,
    Serializer,
    URLField,
)

from games.engine.clock import POLICIES
from games.models import STATUSES

Shape = Serializer[Any]


def page_of(item: type[Shape]) -> Shape:
    fields = {"results": item(many=True), "next": URLField(allow_null=True)}
    page = inline_serializer(f"{item.__name__}Page", fields)
    extend_schema_serializer(many=False)(type(page))
    return page


def component(name: str, **more: Any) -> Any:
    """Give a field whose schema is one of those that `openapi` writes from the catalog."""
    described = extend_schema_field({"$ref": f"#/components/schemas/{name}"})
    return described(type(name, (Field,), {}))(**more)


class FieldError(Shape):
    field = CharField(help_text="A path, such as opponents.0.bot.")
    detail = CharField()


class Problem(Shape):
    type = CharField()
    title = CharField()
    status = IntegerField()
    code = component("AnyErrorCode")
    detail = CharField(help_text="A sentence for the player.")
    errors = FieldError(many=True, required=False)  # type: ignore[assignment]


class SeatRange(Shape):
    min = IntegerField()
    max = IntegerField()


class PresetTable(Shape):
    seats = IntegerField()
    options = DictField(help_text="Every option, as the preset has it for this many seats.")


class Preset(Shape):
    title = CharField()
    description = CharField()
    options = DictField(help_text="What to send, to choose it.")
    tables = PresetTable(many=True)


class CatalogEntry(Shape):
    game = CharField()
    title = CharField()
    summary = CharField()
    rules_version = IntegerField()
    seats = SeatRange()
    live = BooleanField(help_text="A live game has no turns, no clock and no undo.")
    bots = ListField(child=CharField())
    options = DictField(help_text="A JSON Schema.")
    presets = Preset(many=True)
    short_game = DictField(help_text="The options that make a game short, if any do.")
    review = BooleanField(help_text="Whether a finished game has one.")
    auto_pass = BooleanField(help_text="Whether a turn can have no move but a pass.")
    race = CharField(help_text="What a position's `race` counts.")


class Clock(Shape):
    turn_seconds = IntegerField()
    on_timeout = ChoiceField(POLICIES)


class Seat(Shape):
    seat = IntegerField()
    name = CharField(allow_null=True, help_text="Null while the seat is empty.")
    bot = CharField(allow_null=True, help_text="The level, if one of the site's bots has it.")
    bot_account = BooleanField(help_text="Its account says that a program plays for it.")
    guest = BooleanField(help_text="A guest's name may be anyone's.")
    joined = BooleanField()
    away_until = DateTimeField(
        required=False, help_text="When its vacation ends, which may have passed. Not in lists."
    )
    auto_pass = BooleanField(required=False, help_text="On your own seat only.")
    invite = ChoiceField(["link", "anyone"], required=False, help_text="While the seat is open.")
    invite_code = CharField(required=False, help_text="For the game's creator only.")
    invite_url = URLField(required=False, help_text="For the game's creator only.")


class Result(Shape):
    winners = ListField(child=IntegerField(), help_text="Empty for a draw.")
    reason = CharField()


class ChatState(Shape):
    last = IntegerField(help_text="The number of the latest message; 0 if there is none.")
    seen = IntegerField()
    muted = BooleanField()


class Offers(Shape):
    """The seats that have agreed so far."""

    draw = ListField(child=IntegerField())
    pause = ListField(child=IntegerField())


class ListedGame(Shape):
    id = CharField()
    game = CharField()
    rules_version = IntegerField()
    options = DictField(help_text="As in the whole game, but untyped, so any game can be listed.")
    clock = Clock(allow_null=True)
    vacations = BooleanField(help_text="Whether they stop the clock.")
    visibility = ChoiceField(["private", "public"])
    imported = BooleanField(help_text="It came from a file, and only its importer sees it.")
    status = ChoiceField(STATUSES)
    seq = IntegerField(help_text="That of the latest event; 0 before the deal.")
    seeded = BooleanField(help_text="The creator fixed the deal, and may know the cards.")
    commitment = CharField(help_text="The SHA-256 of the game's secret.")
    seats = Seat(many=True)
    you = IntegerField(allow_null=True)
    to_move = ListField(child=IntegerField())
    deadline = DateTimeField(allow_null=True, help_text="With vacations and all else allowed for.")
    paused = BooleanField()
    hints = BooleanField(help_text="Whether its players may ask for them.")
    result = Result(allow_null=True)
    rematch = CharField(allow_null=True, help_text="The next game's id, for those who played.")
    chat = ChatState(allow_null=True, help_text="Null before the deal, and for a spectator.")
    created_at = DateTimeField()
    updated_at = DateTimeField()


class Game(ListedGame):
    # `openapi.games` makes one of these for each game, with its own `options` and `view`.
    late_seat = IntegerField(allow_null=True, help_text="Whom the other seats may claim against.")
    left_seats = ListField(child=IntegerField(), help_text="Resigned, or put out.")
    offers = Offers()
    seconds_left = IntegerField(allow_null=True, help_text="What a paused clock has kept.")
    assisted = BooleanField(help_text="Someone has taken a hint, or has peeked by an undo.")
    can_undo = BooleanField()
    legal_moves = ListField(child=CharField(), help_text="Yours, each as it is to be sent.")


class HouseRules(Shape):
    game = CharField()
    seats = IntegerField()
    options = DictField()
    clock = Clock(allow_null=True)
    vacations = BooleanField()


class Message(Shape):
    number = IntegerField(help_text="From 1. Those erased or hidden from me leave gaps.")
    seat = IntegerField()
    name = CharField()
    text = CharField()
    at = DateTimeField()


class EventData(Shape):
    """Which fields it has besides `effects` depends on the event's type."""

    effects = ListField(child=component("Effect"))
    move = CharField(required=False, allow_null=True)
    turn = IntegerField(required=False, allow_null=True)
    seq = IntegerField(required=False, help_text="The move that an undo takes back.")
    policy = ChoiceField(POLICIES, required=False)
    late_seat = IntegerField(required=False)
    offer = CharField(required=False, help_text="Such as draw or pause.")
    to_seat = IntegerField(required=False)
    seconds = IntegerField(required=False, help_text="A gift, or what an outage leaves.")
    since = DateTimeField(required=False)
    until = DateTimeField(required=False, allow_null=True)
    timer = CharField(required=False, allow_null=True)
    reason = CharField(required=False)
    moves = ListField(child=CharField(), required=False, allow_null=True, help_text="Of a foul.")
    game = CharField(required=False)
    rules_version = IntegerField(required=False)
    options = DictField(required=False)
    seats = IntegerField(required=False)
    bots = ListField(child=CharField(allow_null=True), required=False)
    clock = Clock(required=False, allow_null=True)
    seeded = BooleanField(required=False)
    commitment = CharField(required=False)
    entropy = ListField(child=CharField(), required=False)


class Event(Shape):
    seq = IntegerField()
    type = CharField(help_text="Such as started, move, undo, timeout, resign or claim.")
    at = DateTimeField()
    seat = IntegerField(allow_null=True)
    by = ChoiceField(["player", "bot", "system"], allow_null=True)
    data = EventData()  # type: ignore[assignment]
    hash = CharField()
    text = CharField()


class Position(Shape):
    event = Event(help_text="The one that led to it.")
    to_move = ListField(child=IntegerField())
    view = component("View")
    legal_moves = ListField(child=ListField(child=CharField()), help_text="For each open hand.")
    race = ListField(child=IntegerField(), help_text="For each seat; the catalog says of what.")


class Hint(Shape):
    seq = IntegerField(help_text="That of the position. Send it as `after`.")
    moves = ListField(
        child=CharField(), help_text="To send as one request. Empty if nothing seems any use."
    )
    reason = CharField()


class Miss(Shape):
    seq = IntegerField(help_text="The moves could have been made after this event.")
    seat = IntegerField()
    turn = IntegerField()
    moves = ListField(child=CharField())
    reason = CharField()


class Streak(Shape):
    outcome = ChoiceField(["won", "drawn", "lost"])
    length = IntegerField()


class Record(Shape):
    played = IntegerField()
    won = IntegerField()
    drawn = IntegerField()
    lost = IntegerField()
    streak = Streak(allow_null=True, help_text="The present one.")
    longest_winning_streak = IntegerField()
    turns = IntegerField(help_text="Those that I ended myself.")
    mean_turn_seconds = FloatField(allow_null=True)
    longest_turn_seconds = FloatField(allow_null=True)


class GameRecord(Record):
    game = CharField()


class OpponentRecord(Record):
    name = CharField()
    bot = CharField(allow_null=True)
    guest = BooleanField()


class Records(Shape):
    total = Record()
    by_game = GameRecord(many=True)
    by_opponent = OpponentRecord(many=True)


class Statistics(Shape):
    """A game counts in one of these: the last that fits it."""

    regular = Records()
    assisted = Records()
    seeded = Records()
    imported = Records()

from typing import Any

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers

from accounts.api.route import Route
from common import languages
from common.api.fields import Strict
from common.api.operations import WATCHING, Needs, operation
from common.values import Json
from games.api.route import as_you_field
from games.log import access
from games.sharing.readers import Reader, ReaderQuery
from games.streams.feeds import GameFeed, MyGamesFeed
from games.streams.response import EventStream

TAG = "following"

_RESUME = OpenApiParameter(
    "Last-Event-ID", int, OpenApiParameter.HEADER, description="Takes the place of `after`."
)
_READY = "With `?ready=true`, one `event: ready` with the data `{}` follows the first batch."


def stream_of(messages: str) -> dict[Any, Any]:
    return {(200, "text/event-stream"): {"description": f"Server-sent events. {messages} {_READY}"}}


_EVENTS = stream_of("Each message's data is an `Event`, or with `event: game` a `Game`.")
_GAMES = stream_of(
    "A message of `event: game` has a `Game` or a `ListedGame`, and of `event: match` a `Match`."
)


class StreamQuery(Strict):
    ready = serializers.BooleanField(
        default=False, help_text="Send `event: ready` once the first batch is whole."
    )


class GameStreamQuery(StreamQuery, ReaderQuery):
    after = serializers.IntegerField(min_value=0, default=0)
    game = serializers.BooleanField(default=False, help_text="Send the game after each batch.")
    stay = serializers.BooleanField(
        default=False, help_text="Stay open when the game is over, for its chat and rematch."
    )
    as_you = as_you_field()


class MyStreamQuery(StreamQuery):
    brief = serializers.BooleanField(default=False, help_text="Send games as a list has them.")
    matches = serializers.BooleanField(
        default=False, help_text="Also send their matches, as `event: match` with a `Match`."
    )


class GameStream(Route):
    @operation(
        "stream_game",
        WATCHING,
        codes="stale too_many_streams",
        parameters=[GameStreamQuery, _RESUME],
        responses=_EVENTS | {204: None},
    )
    def get(self, id: str) -> HttpResponse:
        """Follow a game's events. The stream ends with the game; after that the answer is 204."""
        resumed = self.request.headers.get("Last-Event-ID")
        query = GameStreamQuery.query(self.request, **{"after": resumed} if resumed else {})
        reader = Reader.of(self.caller, query)
        game = reader.find(id).game
        access.check_reached(game, query["after"])
        all_told = query["after"] == game.seq and (resumed or not query["game"])
        if game.is_over and all_told and not query["stay"]:
            return HttpResponse(status=204)  # which stops a browser from coming back
        feed = GameFeed(
            id,
            reader,
            self.site,
            languages.current(),
            after=query["after"],
            with_game=query["game"],
            stay=query["stay"],
            as_you=query["as_you"],
        )
        return EventStream(feed, self.who, self.grant, query["ready"])


class MyStream(Route):
    @operation(
        "stream_my_games",
        Needs("read"),
        query=MyStreamQuery,
        codes="too_many_streams",
        responses=_GAMES,
    )
    def get(self, query: Json) -> HttpResponse:
        """Follow my games: those that are open or lately finished, and then each change."""
        feed = MyGamesFeed(
            self.user, self.site, languages.current(), query["brief"], query["matches"]
        )
        return EventStream(feed, self.who, self.grant, query["ready"])

from typing import Any

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request

from games.api import inputs
from games.api.access import WATCHING, Needs, Route
from games.api.feeds import GameFeed, MyGamesFeed
from games.api.streaming import EventStream
from games.engine.rules import Refusal
from games.services import finding
from games.site import site_url

_RESUME = OpenApiParameter(
    "Last-Event-ID", int, OpenApiParameter.HEADER, description="Takes the place of `after`."
)


def _stream(messages: str) -> dict[Any, Any]:
    return {(200, "text/event-stream"): {"description": f"Server-sent events. {messages}"}}


_EVENTS = _stream("Each message's data is an `Event`, or with `event: game` a `Game`.")
_GAMES = _stream("Each message is `event: game`, and its data a `Game` or a `ListedGame`.")


class GameStream(Route):
    needs = {"GET": WATCHING}

    @extend_schema(
        "stream_game", [inputs.GameStreamQuery, _RESUME], responses=_EVENTS | {204: None}
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        """Follow a game's events. The stream ends with the game; after that the answer is 204."""
        resumed = request.headers.get("Last-Event-ID")
        given = request.query_params.dict() | ({"after": resumed} if resumed else {})
        query = inputs.GameStreamQuery.read(given)
        game = finding.find(id, self.caller)
        if query["after"] > game.seq:
            raise Refusal("stale", f"There is no event {query['after']}: the game has {game.seq}.")
        all_told = query["after"] == game.seq and (resumed or not query["game"])
        if game.is_over and all_told and not query["stay"]:
            return HttpResponse(status=204)  # which stops a browser from coming back
        site = site_url(request)
        feed = GameFeed(id, self.caller, site, query["after"], query["game"], query["stay"])
        return EventStream(feed, self.who, self.grant)


class MyStream(Route):
    needs = {"GET": Needs("read")}

    @extend_schema("stream_my_games", [inputs.MyStreamQuery], responses=_GAMES)
    def get(self, request: Request) -> HttpResponse:
        """Follow my games: those that are open or lately finished, and then each change."""
        brief = inputs.MyStreamQuery.query(request)["brief"]
        feed = MyGamesFeed(self.user, site_url(request), brief)
        return EventStream(feed, self.who, self.grant)

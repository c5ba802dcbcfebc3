from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import inputs, outputs, shapes
from games.api.access import Needs, Route
from games.api.fields import Strict
from games.api.routes.playing import Change, change
from games.services import listing, seating
from games.services.rematch import rematch


class Join(Change):
    @change("join_game", inputs.Join)
    def post(self, request: Request, id: str) -> Response:
        """Take a seat, or accept an invitation. The game begins when the last seat fills."""
        return self.act(seating.join, id, **inputs.Join.body(request))


class Decline(Change):
    @change("decline_game")
    def post(self, request: Request, id: str) -> Response:
        """Turn down an invitation by name, which cancels the game."""
        return self.act(seating.decline, id, **Strict.body(request))


class Cancel(Change):
    @change("cancel_game")
    def post(self, request: Request, id: str) -> Response:
        """Call off a game that I created. Unlike resigning, this is refused after the deal."""
        return self.act(seating.cancel, id, **Strict.body(request))


class Rematch(Change):
    @change("rematch")
    def post(self, request: Request, id: str) -> Response:
        """Ask for a rematch, or join the one that was asked for. The answer is the new game."""
        return self.act(rematch, id, **Strict.body(request))


class HouseRules(Route):
    needs = {"GET": Needs("read")}

    @extend_schema("list_house_rules", responses=shapes.page_of(shapes.HouseRules))
    def get(self, request: Request) -> Response:
        """List the terms of my latest game of each kind."""
        last = listing.last_of_each_kind(self.user)
        return Response(outputs.page([outputs.house_rules(game) for game in last], request))

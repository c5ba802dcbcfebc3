from django.conf import settings
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BooleanField

from accounts.ids import new_id
from games.api import inputs, outputs, shapes
from games.api.access import WATCHING, Needs, Route
from games.api.limits.allowances import COSTLY
from games.api.routes.playing import Change, change
from games.engine.rules import Refusal
from games.models import Game
from games.services import finding, importing, listing, seating, urgency
from games.site import site_url

_PAGE = shapes.page_of(shapes.ListedGame)


class Games(Change):
    needs = {"GET": Needs("read"), "POST": Needs("play", allowance=COSTLY)}

    @extend_schema("list_games", [inputs.GamesQuery], responses=_PAGE)
    def get(self, request: Request) -> Response:
        """List the games that I am in, am invited to or have imported, newest first."""
        if request.query_params.get("waiting_on_me", "").lower() not in BooleanField.TRUE_VALUES:
            games, last = listing.my_games(self.user, **inputs.GamesQuery.query(request))
            return _page(self, games, last and inputs.Cursor.write(last))
        query = inputs.WaitingQuery.query(request)
        del query["waiting_on_me"]
        games, bookmark = urgency.waiting_on(self.user, **query, keep=request.method == "GET")
        return _page(self, games, bookmark and inputs.LineupCursor.write(bookmark))

    @change("create_game", inputs.NewGame, 201)
    def post(self, request: Request) -> Response:
        """Create a game. I have seat 0, and the opponents have the next seats."""
        terms = seating.Terms(**inputs.NewGame.body(request))
        response = self.act(seating.create, new_id(), terms=terms)
        response.status_code = 201
        response["Location"] = f"{request.path_info}/{response.data['id']}"
        return response


class OneGame(Route):
    needs = {"GET": WATCHING, "DELETE": Needs("play")}

    @extend_schema("delete_import", responses={204: None})
    def delete(self, request: Request, id: str) -> Response:
        """Delete a game that I imported."""
        importing.delete(id, self.user)
        return Response(status=204)

    @extend_schema("get_game", [inputs.GameQuery], responses=shapes.Game)
    def get(self, request: Request, id: str) -> Response:
        """Get a game as I may see it."""
        query = inputs.GameQuery.query(request)
        game = finding.find(id, self.caller, query.get("code", ""))
        standing = (
            finding.standing_at(game, query["at"]) if "at" in query else finding.standing(game)
        )
        return Response(outputs.game(standing, self.caller, site_url(request)))


class Lobby(Route):
    needs = {"GET": Needs("read", sign_in=False)}

    @extend_schema("list_lobby", [inputs.LobbyQuery], responses=_PAGE)
    def get(self, request: Request) -> Response:
        """List other people's games that have a seat for anyone, newest first."""
        if settings.SIGN_UP != "open" and not self.caller:
            raise Refusal("not_authenticated", "This site is for the invited only. Sign in first.")
        games, last = listing.lobby(self.caller, **inputs.LobbyQuery.query(request))
        return _page(self, games, last and inputs.Cursor.write(last))


def _page(route: Route, games: list[Game], cursor: str | None) -> Response:
    site = site_url(route.request)
    results = [outputs.listed_game(game, route.caller, site) for game in games]
    onward = {"cursor": cursor} if cursor else {}
    return Response(outputs.page(results, route.request, **onward))

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.ids import new_id
from games.api import inputs, outputs, shapes
from games.api.access import Needs, Route
from games.api.routes.playing import Change, change
from games.services import finding, seating
from games.services.listing import my_games


class Games(Change):
    needs = {"GET": Needs("read"), "POST": Needs("play")}

    @extend_schema("list_games", [inputs.GamesQuery], responses=shapes.page_of(shapes.ListedGame))
    def get(self, request: Request) -> Response:
        """List the games that I am in or invited to, newest first."""
        games, last = my_games(self.user, **inputs.GamesQuery.query(request))
        site = outputs.site_url(request)
        results = [outputs.listed_game(game, self.user, site) for game in games]
        onward = {"cursor": inputs.Cursor.write(last)} if last else {}
        return Response(outputs.page(results, request, **onward))

    @change("create_game", inputs.NewGame, 201)
    def post(self, request: Request) -> Response:
        """Create a game. I have seat 0, and the opponents have the next seats."""
        terms = seating.Terms(**inputs.NewGame.body(request))
        response = self.act(seating.create, new_id(), terms=terms)
        response.status_code = 201
        response["Location"] = f"{request.path_info}/{response.data['id']}"
        return response


class OneGame(Route):
    needs = {"GET": Needs("read", sign_in=False)}

    @extend_schema("get_game", [inputs.GameQuery], responses=shapes.Game)
    def get(self, request: Request, id: str) -> Response:
        """Get a game as I may see it."""
        query = inputs.GameQuery.query(request)
        game = finding.find(id, self.caller, query.get("code", ""))
        standing = (
            finding.standing_at(game, query["at"]) if "at" in query else finding.standing(game)
        )
        return Response(outputs.game(standing, self.caller, outputs.site_url(request)))

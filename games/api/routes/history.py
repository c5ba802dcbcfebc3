from itertools import islice

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games import store
from games.api import inputs, outputs, shapes
from games.api.access import WATCHING, Needs, Route
from games.api.limits.allowances import COSTLY
from games.engine.rules import Json
from games.history import positions
from games.models import Game
from games.services import finding, records


class Events(Route):
    needs = {"GET": WATCHING}

    @extend_schema("list_events", [inputs.EventsQuery], responses=shapes.page_of(shapes.Event))
    def get(self, request: Request, id: str) -> Response:
        """List a game's events as I may see them. Once it is over, nothing is hidden."""
        game, after, upto = _stretch(self, id)
        viewer = finding.viewer(game, self.caller)
        results = [viewer.event(event) for event in store.events(game, after, upto)]
        return _page(results, request, game, upto)


class Positions(Route):
    needs = {"GET": Needs("read", sign_in=False, allowance=COSTLY)}

    @extend_schema(
        "list_positions", [inputs.EventsQuery], responses=shapes.page_of(shapes.Position)
    )
    def get(self, request: Request, id: str) -> Response:
        """List the table after each event. Once the game is over, every hand is open."""
        game, after, upto = _stretch(self, id)
        viewer, log = finding.viewer(game, self.caller), store.events(game, upto=upto)
        tables = islice(
            positions.tables(game.rules, log, game.secret, game.given_seed), after, None
        )
        results = [positions.position(event, table, viewer) for event, table in tables]
        return _page(results, request, game, upto)


class Statistics(Route):
    needs = {"GET": Needs("read", allowance=COSTLY)}

    @extend_schema("get_statistics", responses=shapes.Statistics)
    def get(self, request: Request) -> Response:
        """Get my record, by game and by opponent."""
        return Response(records.of(self.user))


def _stretch(route: Route, game_id: str) -> tuple[Game, int, int]:
    query, game = inputs.EventsQuery.query(route.request), finding.find(game_id, route.caller)
    return game, query["after"], min(game.seq, query["after"] + query["limit"])


def _page(results: list[Json], request: Request, game: Game, upto: int) -> Response:
    return Response(outputs.page(results, request, **({"after": upto} if upto < game.seq else {})))

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games import store
from games.api import inputs, outputs, shapes
from games.api.access import Needs, Route
from games.history.export import export_json
from games.services import finding


class Events(Route):
    needs = {"GET": Needs("read", sign_in=False)}

    @extend_schema("list_events", [inputs.EventsQuery], responses=shapes.page_of(shapes.Event))
    def get(self, request: Request, id: str) -> Response:
        """List a game's events as I may see them. Once it is over, nothing is hidden."""
        query = inputs.EventsQuery.query(request)
        game = finding.find(id, self.caller)
        viewer = finding.viewer(game, self.caller)
        upto = min(game.seq, query["after"] + query["limit"])
        results = [viewer.event(event) for event in store.events(game, query["after"], upto)]
        onward = {"after": upto} if upto < game.seq else {}
        return Response(outputs.page(results, request, **onward))


class Export(Route):
    needs = {"GET": Needs("export", sign_in=False)}

    @extend_schema("export_game", [inputs.ExportQuery], responses=shapes.Export)
    def get(self, request: Request, id: str) -> Response:
        """Export what I have seen of a game; once it is over, all of it, with its secret."""
        inputs.ExportQuery.query(request)
        game, table = standing = finding.standing(finding.find(id, self.caller))
        export = export_json(
            outputs.game(standing, self.caller, outputs.site_url(request)),
            table,
            store.events(game, upto=game.seq),
            finding.viewer(game, self.caller),
        )
        name = f"{game.name}-{game.created_at:%Y-%m-%d}-{game.pk}.json"
        return Response(export, headers={"Content-Disposition": f'attachment; filename="{name}"'})

"""Games going out as files, and coming back."""

from collections.abc import Mapping
from io import BytesIO
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.views.decorators.http import require_safe
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import inputs, outputs, shapes
from games.api.access import NOTHING, Needs, Route
from games.api.downloads import Download, attachment
from games.api.limits.allowances import COSTLY
from games.history import signing
from games.history.formats import MANY_GAMES, ONE_GAME, Format
from games.history.schema import SCHEMA
from games.services import exporting, finding, importing, listing
from games.site import site_url

_FILE = {"type": "string", "format": "binary"}
_TEXT: dict[Any, Any] = {(200, "text/plain"): str, (200, "text/csv"): str}
_EXPORT = {
    "type": "object",
    "additionalProperties": True,
    "description": "As /api/v1/export.schema.json describes.",
}


class Export(Route):
    needs = {"GET": Needs("export", sign_in=False, allowance=COSTLY)}

    @extend_schema(
        "export_game", [inputs.ExportQuery], responses={(200, "application/json"): _EXPORT} | _TEXT
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        """Export what I have seen of a game; once it is over, all of it, signed."""
        format = _chosen(request, ONE_GAME, inputs.ExportQuery.query(request).get("format"))
        game = finding.find(id, self.caller)
        name = f"{game.name}-{game.created_at:%Y-%m-%d}-{game.pk}.{format.extension}"
        content = format.write([exporting.one(game, self.caller)])
        return HttpResponse(content, format.media_type, headers=attachment(name))


class MyExport(Route):
    needs = {"GET": Needs("export", allowance=COSTLY)}

    @extend_schema(
        "export_my_games",
        [inputs.MyExportQuery],
        responses={(200, "application/x-ndjson"): str, (200, "application/gzip"): _FILE} | _TEXT,
    )
    def get(self, request: Request) -> Download:
        """Export all my games, oldest first. In JSON, each is a line."""
        query = inputs.MyExportQuery.query(request)
        format, gzip = _chosen(request, MANY_GAMES, query.pop("format", None)), query.pop("gzip")
        games = exporting.many(listing.matching(listing.games_of(self.user), **query), self.user)
        name = f"cardpost-games-{timezone.now():%Y-%m-%d}.{format.extension}"
        return Download(format.write(games), format.media_type, name, gzip)


class Imports(Route):
    needs = {"POST": Needs("play", allowance=COSTLY)}

    @extend_schema(
        "import_game",
        request={"application/json": _EXPORT, "application/octet-stream": _FILE},
        responses={201: shapes.Game, 200: shapes.Game},
    )
    def post(self, request: Request) -> Response:
        """Keep a finished game, once it has been verified. One that I have already is a 200.

        The body is a JSON or a text export, which may be gzipped.
        """
        standing, is_new = importing.bring(BytesIO(request._request.read()), self.user)
        game = outputs.game(standing, self.user, site_url(request))
        return Response(
            game, 201 if is_new else 200, headers={"Location": f"/api/v1/games/{game['id']}"}
        )


class Schema(Route):
    needs = {"GET": NOTHING}

    @extend_schema("get_export_schema", responses=dict)
    def get(self, request: Request) -> Response:
        """Get the JSON Schema of an export."""
        return Response(SCHEMA)


@require_safe
def signing_key(request: HttpRequest) -> JsonResponse:
    return JsonResponse(signing.identify(exporting.site_key()))


def _chosen(request: Request, formats: Mapping[str, Format], named: str | None) -> Format:
    by_type = {format.media_type: format for format in formats.values()}
    accepted = request._request.get_preferred_type(list(by_type))
    return formats[named] if named else by_type.get(accepted or "", formats["json"])

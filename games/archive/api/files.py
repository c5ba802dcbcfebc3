from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.views.decorators.http import require_safe
from rest_framework import serializers
from rest_framework.request import Request

from accounts.api.route import Route
from common.api.allowances import COSTLY
from common.api.downloads import Streamed, attachment, download
from common.api.fields import OneOf, Strict
from common.api.operations import NOTHING, Needs, operation
from common.languages import ENGLISH
from common.values import Json
from games.archive import exporting
from games.history import signing
from games.history.formats import MANY_GAMES, ONE_GAME, TABLES, TABULAR, Format, choose
from games.history.schema import SCHEMA
from games.lists import queries
from games.lists.api import GameFilters
from games.log import access

TAG = "following"

FILE = {"type": "string", "format": "binary"}
_NOT_JSON: dict[Any, Any] = {
    (200, "text/plain"): str,
    (200, "text/csv"): str,
    (200, TABULAR["parquet"].media_type): FILE,
}
MANY_EXPORTS = {(200, "application/x-ndjson"): str, (200, "application/gzip"): FILE} | _NOT_JSON
EXPORT = {
    "type": "object",
    "additionalProperties": True,
    "description": "As /api/v1/export.schema.json describes.",
}


class ExportQuery(Strict):
    format = OneOf(list(ONE_GAME), required=False, help_text="By default, as `Accept` has it.")
    table = OneOf(
        list(TABLES),
        required=False,
        help_text="For CSV and Parquet: a row for each event (the default), seat or turn.",
    )


class ManyExportQuery(ExportQuery):
    gzip = serializers.BooleanField(default=False, help_text="Send a .gz file.")


class MyExportQuery(ManyExportQuery, GameFilters):
    pass


class Export(Route):
    pool = "slow"

    @operation(
        "export_game",
        Needs("export", sign_in=False, allowance=COSTLY),
        query=ExportQuery,
        responses={(200, "application/json"): EXPORT} | _NOT_JSON,
    )
    def get(self, id: str, query: Json) -> HttpResponse:
        """Export what I have seen of a game; once it is over, all of it, signed."""
        format, ending = chosen_format(self.request, ONE_GAME, query)
        game = access.find(id, self.caller)
        name = f"{game.name}-{game.created_at:%Y-%m-%d}-{game.pk}{ending}"
        content = format.write([exporting.one(game, self.caller, format.needs_summary)])
        return HttpResponse(content, format.media_type, headers=attachment(name))


class MyExport(Route):
    pool = "slow"

    @operation(
        "export_my_games",
        Needs("export", allowance=COSTLY),
        query=MyExportQuery,
        responses=MANY_EXPORTS,
    )
    def get(self, query: Json) -> Streamed:
        """Export all my games, oldest first. In JSON, each is a line."""
        format, ending = chosen_format(self.request, MANY_GAMES, query)
        filters = {name: query[name] for name in query.keys() - {"format", "table", "gzip"}}
        games = queries.matching(self.user, **filters)
        content = format.write(exporting.many(games, self.user, format.needs_summary))
        name = f"cardpost-games-{timezone.now():%Y-%m-%d}{ending}"
        return download(content, format.media_type, name, query["gzip"])


@require_safe
def signing_key(request: HttpRequest) -> JsonResponse:
    return JsonResponse(signing.identify(exporting.site_key()))


def chosen_format(
    request: Request, formats: Mapping[str, Format], query: Json
) -> tuple[Format, str]:
    """Give the format, and the end of the file's name."""
    table = query.get("table")
    by_type = {each.media_type: name for name, each in (TABULAR if table else formats).items()}
    accepted = by_type.get(request._request.get_preferred_type(list(by_type)) or "")
    format = choose(formats, query.get("format", accepted), table, query.get("gzip", False))
    return format, f".{table}.{format.extension}" if table else f".{format.extension}"


class Schema(Route):
    @operation("get_export_schema", NOTHING)
    def get(self) -> Json:
        """Get the JSON Schema of an export."""
        self.headers["Content-Language"] = ENGLISH
        return dict(SCHEMA)

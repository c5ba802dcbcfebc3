"""The whole document."""

import json
from functools import cache

from django.utils import translation
from drf_spectacular.generators import SchemaGenerator

from accounts.tokens import SCOPES
from common.api.codes import FROM_ANY, MEANINGS
from common.api.problems import ProblemShape
from common.languages import ENGLISH
from common.shapes import ref, schema_of
from common.values import Json
from games.archive.api.imports import ImportsShape
from games.engine.schemas import TEXT, about, one_of
from games.history.analysis import AnalysisShape
from games.site.openapi import webhooks
from games.site.openapi.examples import examples
from games.site.openapi.games import add_games
from games.site.openapi.operation import SHAPES, problems
from games.webhooks.shapes import GameCallDataShape

_ABOUT = """\
Card games by turns. To play one:

1. `POST /accounts`, then `POST /tokens`. Send the token as `Authorization: Bearer TOKEN`.
2. `POST /games`, perhaps against a bot. The answer has your `view` and your `legal_moves`.
3. `POST /games/{id}/moves` with one of those. With an `Idempotency-Key` it is safe to repeat.
4. Wait for your turn by `GET /me/stream`, by a webhook, or by polling with `If-None-Match`.

OAuth's endpoints are at the site's root: see `/.well-known/oauth-authorization-server`.
"Try it out" makes real requests, as you if this browser is signed in.

Every route answers with or without a trailing slash. Later releases may add fields, event types
and error codes to answers, so ignore those that you do not know.
"""
_TAGS = ("games", "following", "clubs", "account", "access", "webhooks", "site")
_OAUTH = {
    "type": "oauth2",
    "description": (
        "With PKCE, by S256. POST /api/v1/apps registers an app. To try it on a site's /reference, "
        "give the app that site's /reference/oauth as a redirect URI."
    ),
    "flows": {
        "authorizationCode": {
            "authorizationUrl": "/oauth/authorize",
            "tokenUrl": "/oauth/token",
            "refreshUrl": "/oauth/token",
            "scopes": SCOPES,
        }
    },
}
_CODES = {
    "ErrorCode": one_of(*MEANINGS) | {"x-enum-descriptions": list(MEANINGS.values())},
    "AnyErrorCode": about(
        {"anyOf": [ref("ErrorCode"), TEXT]}, "Stable. Later releases may add codes."
    ),
}
_RETRY_AFTER = {"schema": {"type": "integer"}, "description": "Seconds, with a 429 or a 503."}


@cache
def document() -> Json:
    """It is in English, whoever asks first."""
    with translation.override(ENGLISH):
        return _document()


def _document() -> Json:
    made = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    made["info"]["description"] = _ABOUT
    made |= {"tags": [{"name": tag} for tag in _TAGS], "webhooks": webhooks.webhooks()}
    components = made["components"]
    schemas = components["schemas"] | SHAPES | _CODES | webhooks.SCHEMAS
    for shape in (ProblemShape, GameCallDataShape, ImportsShape, AnalysisShape):
        schema_of(shape, schemas)
    add_games(schemas)
    for name, example in examples().items():
        schemas[name] = schemas[name] | {"examples": [example]}
    components["schemas"] = dict(sorted(schemas.items()))
    components["securitySchemes"]["oauth"] = _OAUTH
    components["responses"] = {
        "Problem": problems(list(FROM_ANY)) | {"headers": {"Retry-After": _RETRY_AFTER}}
    }
    return dict(json.loads(json.dumps(made)))  # so that no two places share an object

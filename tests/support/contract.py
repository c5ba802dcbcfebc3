"""Hold every response that a test gets to the OpenAPI document."""

import json
import re
from functools import cache

from jsonschema_rs import Draft202012Validator

from games.history.schema import SCHEMA
from games.site.openapi.document import document


def check_response(response):
    path, method = response.request.url.path.rstrip("/"), response.request.method.lower()
    if not path.startswith("/api/") or method in ("head", "options"):
        return
    described = _described(path, method, response.status_code)
    if "content" not in described:
        assert response.content == b""
        return
    schema = described["content"][response.headers["Content-Type"].partition(";")[0]]["schema"]
    if "export.schema.json" in schema.get("description", "") and path.endswith("/export"):
        Draft202012Validator(SCHEMA).validate(response.json())
    if "$ref" in schema:
        check_shape(schema["$ref"].rpartition("/")[2], response.json())
    if response.headers["Content-Type"] == "text/event-stream":
        for kind, data in re.findall(r"^(?:event: (.*)|id: .*)\ndata: (.*)\n", response.text, re.M):
            check_message(kind or "message", json.loads(data))
    if "ETag" in described.get("headers", ()):
        assert "ETag" in response.headers
    if response.is_error:
        assert response.json()["status"] == response.status_code
        assert response.json()["code"] in described["x-codes"], (method, path)


def check_message(kind, data):
    """Check one message of a stream."""
    shapes = {"message": "Event", "match": "Match", "club": "Club", "season": "ListedSeason"}
    check_shape(shapes.get(kind, "Game" if "view" in data else "ListedGame"), data)


def check_shape(name, data):
    _validator(name).validate(json.loads(json.dumps(data)))  # the validator knows no messages


def _described(path, method, status):
    general, paths = document()["components"]["responses"]["Problem"], document()["paths"]
    fitting = [each for each in paths if re.fullmatch(re.sub("{.*?}", "[^/]+", each), path)]
    if not fitting:
        return general | {"x-codes": [*general["x-codes"], "not_found"]}
    responses = paths[fitting[0]].get(method, {}).get("responses", {})
    if status == 404 and method not in paths[fitting[0]]:
        return general | {"x-codes": ["not_found"]}  # its id is not one
    return responses[str(status)] if status < 400 else responses.get(str(status), general)


@cache
def _validator(name):
    """Clients must allow for new fields, but here one that is not documented is a fault."""
    schemas = {
        key: schema if key == "GameBase" else schema | {"unevaluatedProperties": False}
        for key, schema in document()["components"]["schemas"].items()
    }
    root = {"$ref": f"#/components/schemas/{name}", "components": {"schemas": schemas}}
    return Draft202012Validator(root, validate_formats=True)

"""Hold every response that a test gets to the OpenAPI document."""

import re
from functools import cache

from jsonschema import Draft202012Validator

from games.api.routes.reference import document
from games.history.schema import SCHEMA

PROBLEM = {"application/problem+json": {"schema": {"$ref": "#/components/schemas/Problem"}}}


def check_response(response):
    path, method = response.request.url.path.rstrip("/"), response.request.method.lower()
    if not path.startswith("/api/") or method == "head":
        return
    if response.is_success:
        content = _operation(path, method)["responses"][str(response.status_code)].get("content")
    else:
        content = PROBLEM
    if content is None:
        assert response.content == b""
        return
    schema = content[response.headers["Content-Type"].partition(";")[0]]["schema"]
    if "export.schema.json" in schema.get("description", "") and path.endswith("/export"):
        Draft202012Validator(SCHEMA).validate(response.json())
    if "$ref" in schema:
        _validator(schema["$ref"]).validate(response.json())
    if content is PROBLEM:
        assert response.json()["status"] == response.status_code


def check_message(kind, data):
    """Check one message of a stream."""
    shape = "Event" if kind == "message" else "Game" if "view" in data else "ListedGame"
    _validator(f"#/components/schemas/{shape}").validate(data)


def _operation(path, method):
    paths = document()["paths"]
    (template,) = [each for each in paths if re.fullmatch(re.sub("{.*?}", "[^/]+", each), path)]
    return paths[template][method]


@cache
def _validator(reference):
    """Clients must allow for new fields, but here one that is not documented is a fault."""
    schemas = {
        name: {**schema, "additionalProperties": False}
        for name, schema in document()["components"]["schemas"].items()
    }
    return Draft202012Validator({"$ref": reference, "components": {"schemas": schemas}})

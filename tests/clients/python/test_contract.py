"""The library, held to the OpenAPI document."""

import re
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from inspect import getmembers, isfunction
from json import loads
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import httpx
import pytest
from jsonschema import Draft202012Validator

from cardpost_client import Client, shapes
from games.site.openapi.document import document

GAME = {"id": "g", "seq": 1, "to_move": [0]}
ALONE = "me statistics opponents catalog games inbox lobby follow_all export_all"
ON_A_GAME = """game join decline cancel rematch undo resign claim resume hint chat update_chat
    share links stop_sharing follow events positions review analysis win export"""
CALLS = {
    "sign_up": ["ann", "kings are wild"],
    "sign_in": ["ann", "kings are wild"],
    "create": ["spite_and_malice", [{"bot": "easy"}]],
    "create_match": ["spite_and_malice", [{"bot": "easy"}], {"wins": 3}],
    "create_series": [GAME],
    "matches": [],
    "match": ["g"],
    "leave_match": ["g"],
    "move": [GAME, "pass"],
    "give_time": [GAME, 60],
    "say": [GAME, "Hello"],
    "changes": ["cursor"],
    "daily": [],
    "start_daily": ["{game}"],
    "daily_ranking": ["{game}", "{date}"],
    **{name: [] for name in ALONE.split()},
    **{name: [GAME] for name in ON_A_GAME.split()},
}
# Those about games that have no method. `Client.session` reaches them.
LEFT_OUT = {"import_game", "delete_import", "get_export_schema", "list_house_rules"}
LEFT_OUT |= {"end_link", "get_qr_code", "list_saved_rules", "save_rules", "delete_saved_rules"}
LEFT_OUT |= {"get_player", "list_rating_history", "list_ladders", "list_leaderboard"}
KINDS = {str: "string", int: "integer", bool: "boolean", NoneType: "null"}
KINDS |= {list: "array", dict: "object"}


class Streaming(Exception):
    pass


@pytest.fixture(scope="module")
def sent():
    """Call every method, and give the requests that they make."""
    requests = []

    def answer(request):
        requests.append(request)
        if request.url.path.endswith(("/stream", "/me/export")):
            raise Streaming
        return httpx.Response(200, json={"results": [], "next": None, "token": "t", "went_back": 0})

    methods = {name for name, _ in getmembers(Client, isfunction) if name[0] != "_"}
    assert methods == {*CALLS, "offer", "update_seat", "close"}
    with Client("http://site.test", transport=httpx.MockTransport(answer)) as client:
        client.offer(GAME, "draw")
        client.offer(GAME, "pause", agree=False)
        client.update_seat(GAME, auto_pass=True)
        for name, arguments in CALLS.items():
            with suppress(Streaming):
                if isinstance(given := getattr(client, name)(*arguments), Iterator):
                    list(given)
    return requests


def request_faults(api, requests):
    called = set()
    for request in requests:
        path = re.sub(r"/g\b", "/{id}", request.url.path)
        if not (operation := api["paths"].get(path, {}).get(request.method.lower())):
            yield f"no route {request.method} {path}"
            continue
        called.add(name := operation["operationId"])
        taken = {parameter["name"] for parameter in operation.get("parameters", ())}
        yield from (f"{name} takes no {each}" for each in request.url.params.keys() - taken)
        if ("Idempotency-Key" in taken) != ("Idempotency-Key" in request.headers):
            yield f"{name} differs about its key"
        body = operation.get("requestBody", {}).get("content", {}).get("application/json")
        if request.content or body:
            schema = body["schema"] | {"components": api["components"]} if body else False
            if not Draft202012Validator(schema).is_valid(loads(request.content or "{}")):
                yield f"{name} refuses its body"
    for operation in (each for path in api["paths"].values() for each in path.values()):
        wanted = {"games", "following"} & set(operation["tags"])
        if wanted and operation["operationId"] not in called | LEFT_OUT:
            yield f"no method for {operation['operationId']}"


def shape_faults(api):
    schemas = api["components"]["schemas"]
    for name, shape in getmembers(shapes, is_typeddict):
        if name == "Sight":
            continue
        parts = ["GameBase", "SpiderGame"] if name == "Game" else [name]
        parts = [part for each in parts for part in schemas[each].get("allOf", [schemas[each]])]
        fields = {k: v for part in parts for k, v in part.get("properties", {}).items()}
        required = {field for part in parts for field in part.get("required", ())}
        for field, hint in get_type_hints(shape).items():
            if field not in (required if field in shape.__required_keys__ else fields):
                yield f"{name}.{field} may be missing"
            elif kinds_of_hint(hint) != kinds_of_schema(fields[field], schemas):
                yield f"{name}.{field} has another type"


def kinds_of_hint(hint):
    origin = get_origin(hint) or hint
    if origin in (Union, UnionType):
        return set().union(*map(kinds_of_hint, get_args(hint)))
    if origin is Literal:
        return set(get_args(hint))
    return {"object" if is_typeddict(hint) else KINDS[origin]}


def kinds_of_schema(schema, schemas):
    if "$ref" in schema:
        return kinds_of_schema(schemas[schema["$ref"].rpartition("/")[2]], schemas)
    if parts := schema.get("oneOf") or schema.get("anyOf") or schema.get("allOf"):
        return set().union(*(kinds_of_schema(part, schemas) for part in parts))
    if "enum" in schema:
        return {value or "null" for value in schema["enum"]}
    kind = schema.get("type", "string")  # a constant has none
    return {kind} if isinstance(kind, str) else set(kind)


def test_every_request_and_every_shape_is_as_the_document_has_it(sent):
    assert [*request_faults(document(), sent), *shape_faults(document())] == []


def test_a_document_that_differs_is_noticed(sent):
    api = deepcopy(document())
    paths, schemas = api["paths"], api["components"]["schemas"]
    paths["/api/v1/games/{id}/take-back"] = paths.pop("/api/v1/games/{id}/undo")
    paths["/api/v1/games/{id}/events"]["get"]["parameters"] = []
    paths["/api/v1/games/{id}/claim"]["post"]["parameters"] = []
    schemas["Moves"]["required"].append("comment")
    schemas["Hint"]["properties"]["reason"]["type"] = ["string", "null"]
    schemas["Event"]["required"].remove("text")
    assert {*request_faults(api, sent), *shape_faults(api)} == {
        "no route POST /api/v1/games/{id}/undo",
        "no method for undo_move",
        "list_events takes no after",
        "claim_game differs about its key",
        "make_moves refuses its body",
        "Hint.reason has another type",
        "Event.text may be missing",
    }

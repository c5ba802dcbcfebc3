"""Hooks for schemathesis: they give it real things to work on, and keep its calls at home."""

import os
from collections import Counter
from itertools import cycle

import django
import httpx
import schemathesis

django.setup()  # the clients check each answer against the document, which needs the models

from tests.support.apps import register, sign_in_by_app  # noqa: E402
from tests.support.clients import PASSWORD, Client, ok  # noqa: E402
from tests.support.clubs import League, found  # noqa: E402
from tests.support.contract import check_response  # noqa: E402
from tests.support.pushbox import Pushbox  # noqa: E402
from tests.support.tables import SEED  # noqa: E402

SITE, LISTENER = os.environ["FUZZ_SITE"], os.environ["FUZZ_LISTENER"]
BOTS = [{"bot": "easy"}] * 2
MATCH = {"game": "spite_and_malice", "opponents": BOTS[:1], "until": {"wins": 2}}
SEASON = {"format": "round_robin", "game": "spite_and_malice", "options": {}, "clock": {}}
SEASON |= {"playoff": 2, "starts_at": None, "until": None}
TERMS = cycle(
    [
        {"game": "spite_and_malice"},
        {"game": "spit_in_the_ocean", "others": BOTS[:1]},
        {"game": "speed"},
        {"game": "spite_and_malice", "options": {"rules": "family"}},
        {"game": "spoons", "others": BOTS[:1]},
    ]
)
# What the id in each of these is to be. In any other under /games, it is a game in play.
KINDS = {
    "invited": "join_game decline_game",
    "solitaire": "undo_move get_hint",
    "inviting": "cancel_game",
    "over": "rematch create_series stream_game review_game",
    "match": "get_match leave_match",
    "imported": "delete_import",
    "rival": "get_player list_rating_history",
    "token": "revoke_token",
    "device": "remove_device",
    "channel": "update_channel remove_channel test_channel",
    "block": "unblock",
    "authorized": "revoke_authorization",
    "app": "update_app delete_app replace_app_secret",
}
USES_UP = (
    "delete_",
    "revoke_",
    "remove_",
    "unblock",
    "join_",
    "decline_",
    "cancel_",
    "resign_",
    "leave_",
    "create_series",
    "undo_",
)


class World:
    def __init__(self):
        self.me, self.friend, self._ids = Client(SITE).sign_up(), Client(SITE).sign_up(), {}

    def id_of(self, kind):
        if kind not in self._ids:
            self._ids[kind] = getattr(self, kind)()["id"]
        return self._ids[kind]

    def forget(self, kind):
        self._ids.pop(kind, None)

    def beyond_guessing(self, name):
        """Give the fields without which an operation would never get past its first check."""
        match name:
            case "make_moves":
                return {"moves": self.me.look({"id": self.id_of("game")})["legal_moves"][:1]}
            case "create_token":
                return {"username": self.me.name, "password": PASSWORD}
            case "change_password":
                return {"old_password": PASSWORD}
            case "add_device":
                return {"keys": self._subscription()["keys"]}
            case "create_match":
                return MATCH | {"options": {}, "clock": None}
            case "block":
                return {"user": self.friend.name}
            case "join_club":
                return {"code": self.me.get(f"/clubs/{self.id_of('club')}").json()["invite_code"]}
            case "create_season":
                return SEASON
            case "join_season" | "withdraw_from_season":
                return {"player_id": self.id_of("member")}
            case "award_pairing":
                return {"winner": self.id_of("member")}
        return {}

    def club(self):
        return found(self.me, self.friend)

    def member(self):
        return ok(self.friend.get("/me"))

    def season(self):
        return League(self.me, [self.me, self.friend]).season

    def pairing(self):
        return ok(self.me.get(f"/seasons/{self.id_of('season')}"))["pairings"][0]

    def game(self):
        terms = dict(next(TERMS))
        return self.me.start(self.friend, *terms.pop("others", ()), seed=SEED, **terms)

    def solitaire(self):
        return ok(self.me.move(self.me.create(game="spider"), "deal"))

    def invited(self):
        return self.friend.create(self.me)

    def inviting(self):
        return self.me.create(self.friend)

    def over(self):
        return ok(self.me.act(self.me.start(self.friend), "resign"))

    def match(self):
        return ok(self.me.post("/matches", json=MATCH), 201)

    def imported(self):
        export = self.me.get(f"/games/{self.over()['id']}/export").content
        return ok(self.me.post("/imports", content=export), 201)

    def rival(self):
        ok(self.me.act(self.me.start(self.friend, rated=True), "resign"))
        return ok(self.friend.get("/me"))

    def token(self):
        Client(SITE).sign_in(self.me.name)
        return ok(self.me.get("/tokens"))["results"][0]

    def device(self):
        return ok(self.me.post("/me/devices", json=self._subscription()), 201)

    def channel(self):
        return ok(
            self.me.post("/me/channels", json={"kind": "ntfy", "url": f"{LISTENER}/topic"}), 201
        )

    def _subscription(self):
        with Pushbox() as browser:
            return browser.subscription() | {"endpoint": LISTENER}

    def block(self):
        return ok(self.me.post("/me/blocks", json={"user": Client(SITE).sign_up().name}), 201)

    def app(self):
        return register(self.me, confidential=True)

    def authorized(self):
        sign_in_by_app(self.me, app := register(self.me))
        return app

    def webhook(self):
        return ok(self.me.post("/webhooks", json={"url": LISTENER}), 201)

    def delivery(self):
        return ok(self.me.post(f"/webhooks/{self.id_of('webhook')}/ping"), 202)


worlds, calls = {}, Counter()


def name_of(case):
    return case.operation.definition.raw["operationId"]


def kind_of(case):
    usual = next(
        (kind for kind in ("webhook", "club", "season") if f"/{kind}s/" in case.path), "game"
    )
    return next((kind for kind, names in KINDS.items() if name_of(case) in names.split()), usual)


@schemathesis.hook
def before_call(context, case, kwargs):
    """Each operation has people of its own, so that none spoils another's."""
    name = name_of(case)
    world = worlds[name] = worlds.get(name) or World()
    case.headers = {**(case.headers or {}), "Authorization": world.me.headers["Authorization"]}
    calls[name] += 1
    real = calls[name] % 5 > 0
    if real and "{id}" in case.path:
        if calls[name] % 8 == 0:
            world.forget("game")
        case.path_parameters["id"] = world.id_of(kind_of(case))
    for part, kind in {"delivery": "delivery", "pairing": "pairing", "player": "member"}.items():
        if real and f"{{{part}_id}}" in case.path:
            case.path_parameters[f"{part}_id"] = world.id_of(kind)
    if real and "{game}" in case.path:
        deal = ok(world.me.get("/daily"))["results"][calls[name] % 2]
        case.path_parameters |= {key: deal[key] for key in case.path_parameters}
    if real and name.startswith(("list_", "export_my", "get_stat", "stream_my")):
        world.id_of("game"), world.id_of("over")
    if isinstance(case.body, dict):
        for field in ("url", "endpoint"):
            if isinstance(case.body.get(field), str) and (real or ":" in case.body[field]):
                case.body[field] = LISTENER
        if calls[name] % 2:
            case.body = case.body | world.beyond_guessing(name)


@schemathesis.hook
def after_call(context, case, response):
    name = name_of(case)
    if response.status_code >= 300 or case.method.lower() != case.operation.method.lower():
        return
    print(f"\nsucceeded: {name}", flush=True)
    if name in ("delete_me", "change_password"):
        del worlds[name]
    elif name.startswith(USES_UP):
        worlds[name].forget(kind_of(case))


@schemathesis.check
def within_the_contract(context, response, case):
    """The suite's own check is stricter: it also minds unknown fields, and each error's code."""
    headers = {
        name: values[0] for name, values in response.headers.items() if name != "content-encoding"
    }
    request = httpx.Request(response.request.method, response.request.url)
    check_response(
        httpx.Response(
            response.status_code, headers=headers, content=response.content, request=request
        )
    )

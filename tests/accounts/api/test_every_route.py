"""Every route, as every kind of caller. A new route fails here until it has a rule."""

import re
from unittest.mock import patch
from urllib.parse import urlencode

import pytest
from django.db import connection, transaction
from django.urls import get_resolver

from accounts import addresses
from accounts.models import User
from accounts.tokens import MAIN_SCOPES
from games.log import days
from tests.support.apps import asking, register, sign_in_by_app
from tests.support.clients import PASSWORD, ok
from tests.support.clubs import League
from tests.support.daily import SECRET
from tests.support.pushbox import Pushbox
from tests.support.tables import SEED

# Everything that a path names is ann's. The stranger and the guest are shown her private games,
# and the spectator her public ones. Each of the last four is ann, by a token with that scope alone.
CALLERS = ("nobody", "stranger", "spectator", "opponent", "guest", *MAIN_SCOPES)
#                   nob str spe opp gue rea pla exp acc
OPEN = "            200 200 200 200 200 200 200 200 200"
MY_READING = "      401 200 200 200 200 200 403 403 403"
MY_PLAYING = "      401 200 200 200 200 403 200 403 403"
MY_SETTINGS = "     401 200 200 200 200 403 403 403 200"
NOT_FOR_GUESTS = "  401 200 200 200 403 403 403 403 200"
ANNS_SETTING = "    401 404 404 404 404 403 403 403 200"
WATCHING = "        404 404 200 200 404 200 403 403 403"
AT_THE_TABLE = "    401 404 403 200 404 403 200 403 403"
ANNS_MOVE = "       401 404 403 409 404 403 200 403 403"
NOT_NOW = "         401 404 403 409 404 403 409 403 403"
FOR_RIVALS = "      401 404 404 200 404 200 403 403 403"
IN_THE_CLUB = "     404 404 404 200 404 200 403 403 403"  # the opponent is a member
AS_MEMBER = "       401 404 404 200 404 403 200 403 403"
ORGANISING = "      401 404 404 403 404 403 200 403 403"
CLUBS_SETTING = "   401 404 404 403 404 403 403 403 200"
WRONG_LINK = "      422 422 422 422 422 422 422 422 422"
NO_SUCH_LINK = "    404 404 404 404 404 404 404 404 404"
NO_SUCH_APP = "     400 400 400 400 400 400 400 400 400"
FOR_STAFF = "       302 302 302 302 404 302 302 302 302"

ANNS_OWN = '"8c","9h"|ann@example.org|anns-hook'  # her hand, her address and her webhook
ANN = {"username": "ann", "password": PASSWORD}
TOPIC = {"kind": "ntfy", "url": "http://127.0.0.1/topic"}
OUR_RULES = {"name": "Ours", "game": "spider"}
WINTER = {"name": "Winter", "format": "knockout", "game": "spite_and_malice"}
RULES = {  # 200 stands for any success
    "POST /accounts": (OPEN, {"username": "dee", "password": PASSWORD}),
    "GET /me": MY_READING,
    "PATCH /me": (MY_SETTINGS, {"bot": False}),
    "DELETE /me": MY_SETTINGS,
    "GET /me/deletion": MY_SETTINGS,
    "POST /me/merge": ("401 422 422 422 422 403 403 403 422", {"return_code": "x"}),
    "GET /me/stream": MY_READING,
    "GET /me/export": "401 200 200 200 200 403 403 200 403",
    "GET /me/changes": "401 200 200 200 200 200 403 200 403",
    "GET /me/inbox": MY_READING,
    "GET /me/opponents": MY_READING,
    "GET /me/statistics": MY_READING,
    "PUT /me/password": (
        "401 200 200 200 422 403 403 403 200",
        {"old_password": PASSWORD, "password": "a new one, this"},
    ),
    "POST /me/confirmation": "401 422 422 422 422 403 403 403 200",
    "GET /me/preferences": MY_READING,
    "PATCH /me/preferences": MY_SETTINGS,
    "GET /me/devices": MY_SETTINGS,
    "POST /me/devices": (MY_SETTINGS, "subscription"),
    "DELETE /me/devices/{device}": ANNS_SETTING,
    "GET /me/channels": MY_SETTINGS,
    "POST /me/channels": (MY_SETTINGS, TOPIC),
    "PATCH /me/channels/{channel}": ANNS_SETTING,
    "DELETE /me/channels/{channel}": ANNS_SETTING,
    "POST /me/channels/{channel}/test": ANNS_SETTING,
    "GET /me/notices": MY_SETTINGS,
    "POST /me/notices/test": "401 422 422 422 422 403 403 403 200",
    "GET /me/vacation": MY_READING,
    "POST /me/vacation": (MY_PLAYING, {"days": 1}),
    "DELETE /me/vacation": MY_PLAYING,
    "GET /me/blocks": MY_SETTINGS,
    "POST /me/blocks": (MY_SETTINGS, {"user": "pest"}),
    "DELETE /me/blocks/{block}": ANNS_SETTING,
    "GET /me/house-rules": MY_READING,
    "GET /me/saved-rules": MY_READING,
    "POST /me/saved-rules": (MY_PLAYING, OUR_RULES),
    "DELETE /me/saved-rules/{rules}": "401 404 404 404 404 403 200 403 403",
    "GET /me/authorizations": MY_SETTINGS,
    "DELETE /me/authorizations/{app}": ANNS_SETTING,
    "POST /confirmations": (WRONG_LINK, {"code": "x"}),
    "POST /password-resets": (OPEN, {"account": "ann"}),
    "POST /password": (WRONG_LINK, {"code": "x", "password": PASSWORD}),
    "POST /guests": "200 409 409 409 409 409 409 409 409",
    "POST /session": (OPEN, ANN),
    "DELETE /session": OPEN,
    "GET /tokens": MY_SETTINGS,
    "POST /tokens": "422 403 403 403 403 403 403 403 403",
    "DELETE /tokens/{token}": ANNS_SETTING,
    "GET /apps": MY_SETTINGS,
    "POST /apps": (NOT_FOR_GUESTS, {"name": "A", "redirect_uris": ["http://127.0.0.1/"]}),
    "PATCH /apps/{app}": ANNS_SETTING,
    "DELETE /apps/{app}": ANNS_SETTING,
    "POST /apps/{app}/secret": ANNS_SETTING,
    "GET /webhooks": MY_SETTINGS,
    "POST /webhooks": (NOT_FOR_GUESTS, {"url": "http://127.0.0.1/"}),
    "GET /webhooks/{webhook}": ANNS_SETTING,
    "PATCH /webhooks/{webhook}": ANNS_SETTING,
    "DELETE /webhooks/{webhook}": ANNS_SETTING,
    "POST /webhooks/{webhook}/secret": ANNS_SETTING,
    "POST /webhooks/{webhook}/ping": ANNS_SETTING,
    "GET /webhooks/{webhook}/deliveries": ANNS_SETTING,
    "POST /webhooks/{webhook}/deliveries/{delivery}/redeliver": ANNS_SETTING,
    "GET /site": OPEN,
    "GET /catalog": OPEN,
    "GET /export.schema.json": OPEN,
    "GET /openapi.json": OPEN,
    "GET /lobby": "200 200 200 200 200 200 403 403 403",
    "GET /ladders": "200 200 200 200 200 200 403 403 403",
    "GET /leaderboard?game=speed": "200 200 200 200 200 200 403 403 403",
    "GET /daily": "200 200 200 200 200 200 403 403 403",
    "POST /daily/spider": MY_PLAYING,
    "GET /daily/spider/{today}": "200 200 200 200 200 200 403 403 403",
    "GET /players/{ann}": FOR_RIVALS,
    "GET /players/{ann}/ratings?game=speed": FOR_RIVALS,
    "GET /games": MY_READING,
    "POST /games": (MY_PLAYING, {"game": "spider"}),
    "GET /games/{active}": WATCHING,
    "DELETE /games/{imported}": "401 404 404 404 404 403 200 403 403",
    "POST /games/{invited}/join": "401 404 409 409 404 403 200 403 403",
    "POST /games/{invited}/decline": ANNS_MOVE,
    "POST /games/{inviting}/cancel": "401 404 403 403 404 403 200 403 403",
    "POST /games/{over}/rematch": AT_THE_TABLE,
    "POST /games/{over}/series": AT_THE_TABLE,
    "GET /matches": MY_READING,
    "POST /matches": (MY_PLAYING, {"game": "speed", "opponents": [{"invite": "link"}]}),
    "GET /matches/{match}": WATCHING,
    "POST /matches/{match}/leave": AT_THE_TABLE,
    "POST /games/{active}/moves": (ANNS_MOVE, {"moves": ["play 2c c1"]}),
    "POST /games/{active}/undo": ANNS_MOVE,
    "POST /games/{active}/resign": AT_THE_TABLE,
    "POST /games/{active}/claim": NOT_NOW,
    "POST /games/{active}/draw": AT_THE_TABLE,
    "POST /games/{active}/pause": AT_THE_TABLE,
    "POST /games/{active}/resume": NOT_NOW,
    "POST /games/{active}/extend": "401 404 403 200 404 403 409 403 403",
    "PATCH /games/{active}/seat": (AT_THE_TABLE, {"auto_pass": True}),
    "GET /games/{active}/chat": "401 404 403 200 404 200 403 403 403",
    "POST /games/{active}/chat": (AT_THE_TABLE, {"text": "Hello"}),
    "PATCH /games/{active}/chat": AT_THE_TABLE,
    "GET /games/{active}/links": AT_THE_TABLE,
    "POST /games/{active}/links": AT_THE_TABLE,
    "DELETE /games/{active}/links": AT_THE_TABLE,
    "DELETE /games/{active}/links/{over}": "401 404 403 404 404 403 404 403 403",  # no such link
    "GET /games/{active}/qr": WATCHING,
    "GET /games/{active}/events": WATCHING,
    "GET /games/{active}/stream": WATCHING,
    "GET /games/{active}/positions": WATCHING,
    "GET /games/{active}/export": "404 404 200 200 404 403 403 200 403",
    "GET /games/{active}/hint": ANNS_MOVE,
    "GET /games/{over}/analysis": WATCHING,
    "GET /games/{over}/review": WATCHING,
    "GET /games/{solved}/win": "404 404 200 404 404 200 403 403 403",  # a solitaire: no opponent
    "GET /clubs": MY_READING,
    "POST /clubs": (MY_PLAYING, {"name": "Ours"}),
    "GET /clubs/{club}": IN_THE_CLUB,
    "PATCH /clubs/{club}": (ORGANISING, {"name": "Ours"}),
    "POST /clubs/{club}/join": AS_MEMBER,
    "POST /clubs/{club}/link": ORGANISING,
    "PATCH /clubs/{club}/members/{bob}": (ORGANISING, {"organiser": True}),
    "DELETE /clubs/{club}/members/{bob}": AS_MEMBER,
    "GET /clubs/{club}/qr": "401 404 404 403 404 200 403 403 403",
    "GET /me/seasons": MY_READING,
    "GET /clubs/{club}/channel": CLUBS_SETTING,
    "PUT /clubs/{club}/channel": (CLUBS_SETTING, TOPIC),
    "DELETE /clubs/{club}/channel": CLUBS_SETTING,
    "POST /clubs/{club}/channel/test": CLUBS_SETTING,
    "GET /clubs/{club}/games": IN_THE_CLUB,
    "GET /clubs/{club}/head-to-head": IN_THE_CLUB,
    "GET /clubs/{club}/stream": IN_THE_CLUB,
    "GET /clubs/{club}/seasons": IN_THE_CLUB,
    "POST /clubs/{club}/seasons": (ORGANISING, WINTER),
    "GET /seasons/{season}": IN_THE_CLUB,
    "POST /seasons/{season}/join": AS_MEMBER,
    "POST /seasons/{season}/withdraw": AS_MEMBER,
    "POST /seasons/{season}/start": ORGANISING,
    "POST /seasons/{season}/cancel": ORGANISING,
    "POST /seasons/{season}/pairings/{pairing}/award": (ORGANISING, "award"),
    "POST /seasons/{season}/pairings/{pairing}/replay": ORGANISING,
    "GET /seasons/{season}/csv": IN_THE_CLUB,
    "GET /seasons/{season}/export": "404 404 404 200 404 403 403 200 403",
    "POST /imports": (MY_PLAYING, "export"),
}
PAGES = "/ /new /history /account /notices /developers /lobby /reset /sign-in /sign-up /reference"
OUTSIDE_THE_API = {
    **{f"GET {page}": OPEN for page in PAGES.split()},
    "GET /daily": OPEN,
    "GET /learn": OPEN,
    "GET /leaderboard": OPEN,
    "GET /players/{ann}": OPEN,  # a shell
    "GET /clubs": OPEN,
    "GET /clubs/{club}/new-season": OPEN,
    "GET /seasons/{season}": OPEN,
    "GET /clubs/{club}": OPEN,
    "GET /games/{active}": OPEN,  # a shell, which asks the API
    "GET /games/{active}/replay": OPEN,
    "GET /reference/{any}/swagger-ui.css": OPEN,
    "GET /reference/oauth": OPEN,
    "GET /service-worker.js": OPEN,
    "GET /manifest.webmanifest": OPEN,
    "GET /healthz": OPEN,
    "GET /readyz": "503 503 503 503 503 503 503 503 503",  # no sweep runs here
    "GET /admin": "302 302 302 302 302 302 302 302 302",
    **{f"GET /admin/{page}": FOR_STAFF for page in ("", "jsi18n/", "games/")},
    **{
        f"GET /admin/{kind}/{page}": FOR_STAFF
        for kind in ("accounts/user", "games/game", "members/invitation")
        for page in (
            "",
            "add/",
            *(f"{{active}}/{to}" for to in ("", "change/", "delete/", "history/")),
        )
    },
    "GET /.well-known/cardpost.json": OPEN,
    "GET /.well-known/oauth-authorization-server": OPEN,
    "GET /confirm/{any}": NO_SUCH_LINK,
    "POST /unsubscribe/{any}": NO_SUCH_LINK,
    "POST /oauth/token": NO_SUCH_APP,
    "POST /oauth/revoke": NO_SUCH_APP,
    "GET /oauth/authorize?{asking}": "302 302 302 302 200 302 302 302 302",  # no token signs in
}
ALL_RULES = {
    route.replace(" ", " /api/v1"): rule for route, rule in RULES.items()
} | OUTSIDE_THE_API


def routes_without_a_rule(rules):
    stated = set()
    for route in rules:
        method, path = route.split()
        found = get_resolver().resolve(re.sub("{.*?}", "a" * 16, path.partition("?")[0]))
        stated |= {(found.route, method), (found.route, None)}
    return [route for route in _routes(get_resolver()) if route not in stated]


def _routes(resolver, prefix=""):
    for pattern in resolver.url_patterns:
        route = prefix + str(pattern.pattern)
        if hasattr(pattern, "url_patterns"):
            yield from _routes(pattern, route)
        else:
            methods = getattr(getattr(pattern.callback, "cls", None), "operations", [None])
            yield from ((route, method) for method in methods)


@pytest.mark.parametrize("route", ["PATCH /api/v1/games/{active}/chat", "GET /healthz"])
def test_a_route_with_no_rule_would_be_noticed(route):
    assert len(routes_without_a_rule(ALL_RULES.keys() - {route})) == 1


def test_each_caller_gets_what_the_rules_say(new_client, ann, bob, cy, settings):
    assert routes_without_a_rule(ALL_RULES) == []
    settings.PRIVATE_WEBHOOKS = True
    new_client().sign_up("pest")
    games = {kind: _games(ann, bob, kind) for kind in ("private", "public")}
    ids, bodies = _belongings(ann, bob, games["private"]["over"])
    proofs = {
        "nobody": {},
        "stranger": cy.headers,
        "spectator": cy.headers,
        "opponent": bob.headers,
    }
    proofs |= {scope: new_client().sign_in("ann", scopes=[scope]).headers for scope in MAIN_SCOPES}
    guest = new_client().open_session("/guests", name="Jo")
    blank = new_client()
    blank.load_page()

    got, wanted = {}, {}
    for route, rule in ALL_RULES.items():
        statuses, body = rule if isinstance(rule, tuple) else (rule, None)
        wanted[route], got[route] = statuses.split(), []
        for caller in CALLERS:
            client, browser = new_client(), guest if caller == "guest" else blank
            client.cookies, client.headers = browser.cookies, browser.headers
            client.headers.update(proofs.get(caller, {}))
            shown = games["public" if caller == "spectator" else "private"]
            method, path = route.format(**ids, **shown).split()
            with transaction.atomic():
                json = bodies[body] if isinstance(body, str) else body
                response = client.request(method, client.base_url.join(path), json=json)
                transaction.set_rollback(True)
            got[route].append("200" if response.is_success else str(response.status_code))
            if caller not in MAIN_SCOPES and body is not ANN and "openapi" not in path:
                assert not re.search(ANNS_OWN, response.text), (route, caller)
    assert got == wanted


def test_head_writes_nothing_on_any_route(ann, bob, frozen, settings):
    settings.PRIVATE_WEBHOOKS = True
    bob.post("/accounts", json={"username": "pest", "password": PASSWORD})
    games = _games(ann, bob, "private")
    ids, _ = _belongings(ann, bob, games["over"])
    ids["any"] = addresses.confirmation_code(User.objects.named("ann"))
    paths = [route.format(**ids, **games).split()[1] for route in ALL_RULES]
    paths.append("/api/v1/games?waiting_on_me=true&limit=1")
    del ann.open_session().headers["Authorization"]
    writes = []

    def note(execute, query, *more):
        writes.extend([(path, query)] * bool(re.search(r"\b(INSERT|UPDATE|DELETE)\b", query)))
        return execute(query, *more)

    with connection.execute_wrapper(note):
        for path in paths:
            assert ann.head(ann.base_url.join(path)).status_code != 500
    assert writes == []


def _games(ann, bob, visibility):
    terms = {"seed": SEED, "visibility": visibility, "hints": True}
    active = ann.start(bob, **terms)
    over = ok(ann.act(ann.start(bob, **terms | {"seed": "another"}), "resign"))
    assert re.search(ANNS_OWN, ann.move(active, "play As c1").text)
    winnable = {"game": "spider", "options": {"suits": 1, "winnable": True}}
    with patch("secrets.token_hex", return_value=SECRET):
        solved = ok(ann.act(ann.create(**winnable, visibility=visibility), "resign"))
    solo = ok(ann.act(ann.create(game="spider"), "resign"))
    imported = ann.post("/imports", content=ann.get(f"/games/{solo['id']}/export").content)
    match = {"game": "speed", "opponents": [{"user": "bob"}], "visibility": visibility}
    games = {
        "match": ok(ann.post("/matches", json=match), 201),
        "active": active,
        "over": over,
        "solved": solved,
        "inviting": ann.create(bob, **terms),
        "invited": bob.create(ann, **terms),
        "imported": ok(imported, 201),
    }
    return {name: game["id"] for name, game in games.items()}


def _belongings(ann, bob, finished):
    with Pushbox() as pushbox:
        subscription = pushbox.subscription()
    ok(ann.patch("/me", json={"email": "ann@example.org"}))
    webhook = ok(ann.post("/webhooks", json={"url": "http://127.0.0.1/anns-hook"}), 201)
    app = register(ann, confidential=True)
    sign_in_by_app(ann, app)
    league = League(ann, [ann, bob])
    ok(ann.put(f"/clubs/{league.club['id']}/channel", json=TOPIC))
    made = {
        "club": league.club,
        "season": league.season,
        "pairing": league.between(ann, bob),
        "bob": ok(bob.get("/me")),
        "ann": ok(ann.get("/me")),
        "app": app,
        "webhook": webhook,
        "delivery": ok(ann.post(f"/webhooks/{webhook['id']}/ping"), 202),
        "device": ok(ann.post("/me/devices", json=subscription), 201),
        "channel": ok(ann.post("/me/channels", json=TOPIC), 201),
        "rules": ok(ann.post("/me/saved-rules", json=OUR_RULES), 201),
        "block": ok(ann.post("/me/blocks", json={"user": "pest"}), 201),
        "token": ok(ann.post("/tokens", json=ANN), 201),
    }
    ids = {name: each["id"] for name, each in made.items()}
    bodies = {"subscription": subscription, "export": ok(ann.get(f"/games/{finished}/export"))}
    bodies["award"] = {"winner": bob.id}
    return ids | {"any": "x", "today": days.today(), "asking": urlencode(asking(app))}, bodies

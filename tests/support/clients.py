"""One API client, for Django in this process and for a real server alike."""

import ssl
from importlib import import_module
from random import Random
from uuid import uuid4

import httpx
from django.test import Client as DjangoClient
from django.test import TestCase

from games.engine.rules import Sight
from tests.support.contract import check_response

PASSWORD = "seven of hearts on c2"
_NO_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # loading certificates is slow
_DJANGO = DjangoClient(enforce_csrf_checks=True)  # so is loading the middleware


class Client(httpx.Client):
    def __init__(self, url=None, verify=_NO_TLS):
        transport = None if url else httpx.MockTransport(_ask_django)
        base_url = f"{url or 'http://testserver'}/api/v1"
        super().__init__(
            base_url=base_url, transport=transport, timeout=30, trust_env=False, verify=verify
        )

    def send(self, request, *, stream=False, **more):
        response = super().send(request, stream=stream, **more)
        if not stream:
            check_response(response)
        return response

    def sign_up(self, name=None):
        self.name = name or f"player-{uuid4().hex[:8]}"
        ok(self.post("/accounts", json={"username": self.name, "password": PASSWORD}), 201)
        return self.sign_in(self.name)

    def sign_in(self, username, **more):
        body = {"username": username, "password": PASSWORD, **more}
        token = ok(self.post("/tokens", json=body), 201)["token"]
        self.headers["Authorization"] = f"Bearer {token}"
        return self

    def load_page(self, path="/"):
        """Get a page, and with it the CSRF token, as a browser does."""
        page = self.get(self.base_url.join(path))
        self.headers["X-CSRFToken"] = self.cookies["cardpost_csrf"]
        return page

    def open_session(self, path="/session", **proof):
        self.load_page()
        body = proof or {"username": self.name, "password": PASSWORD}
        self.me = ok(self.post(path, json=body), 201)
        self.load_page()  # signing in changes the token
        return self

    def create(self, *opponents, **terms):
        seats = [{"user": each.name} if isinstance(each, Client) else each for each in opponents]
        body = {"game": "spite_and_malice", "opponents": seats, **terms}
        return ok(self.post("/games", json=body), 201)

    def start(self, *opponents, **terms):
        game = self.create(*opponents, **terms)
        for opponent in opponents:
            if isinstance(opponent, Client):
                ok(opponent.act(game, "join"))
        return self.look(game)

    def look(self, game, **query):
        return ok(self.get(f"/games/{game['id']}", params=query))

    def events(self, game):
        page = ok(self.get(f"/games/{game['id']}/events"))
        events = page["results"]
        while page["next"]:
            page = ok(self.get(page["next"]))
            events += page["results"]
        return events

    def act(self, game, action, key=None, **body):
        headers = {"Idempotency-Key": key} if key else {}
        return self.post(f"/games/{game['id']}/{action}", json=body or None, headers=headers)

    def move(self, game, *moves, **more):
        return self.act(game, "moves", moves=moves, **more)

    def play_turn(self, game):
        game = self.look(game)
        while game["legal_moves"]:
            game = ok(self.move(game, good_move(game), after=game["seq"]))
        return game


def good_move(game):
    sight = Sight(game["you"], game["options"], game["view"], game["legal_moves"], lambda _: [])
    return import_module(f"tests.games.catalog.{game['game']}.kit").PLAYERS[-1](sight, Random(0))


def play_out(game, *players):
    while game["status"] == "active":
        game = players[game["to_move"][0]].play_turn(game)
    return game


def play_until_stuck(game, *players):
    """Give the game at a turn that begins with no move but a pass, and its player."""
    while (game := players[game["to_move"][0]].look(game))["legal_moves"] != ["pass"]:
        game = players[game["you"]].play_turn(game)
    return game, players[game["you"]]


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def refused(response, status, code):
    """Check that a response is this problem, and give its sentence."""
    assert (response.status_code, response.json().get("code")) == (status, code), response.text
    return response.json()["detail"]


def _ask_django(request):
    headers = {name: value for name, value in request.headers.items() if "content-" not in name}
    # The test's transaction never commits, so run what a commit would have.
    with TestCase.captureOnCommitCallbacks(execute=True):
        response = _DJANGO.generic(
            request.method,
            request.url.raw_path.decode(),
            request.read(),
            request.headers.get("Content-Type", ""),
            headers=headers,
        )
    _DJANGO.cookies.clear()
    cookies = [("Set-Cookie", cookie.OutputString()) for cookie in response.cookies.values()]
    return httpx.Response(
        response.status_code, headers=[*response.items(), *cookies], content=response.getvalue()
    )

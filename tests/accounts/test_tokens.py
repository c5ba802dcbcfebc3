from datetime import timedelta

import pytest

from config.tasks import prune
from tests.support.apps import ask, bearing, refresh, register, sign_in_by_app
from tests.support.clients import PASSWORD, ok, refused
from tests.support.streams import stream, take

EVERY_SCOPE = "read play export account"


def test_a_token_may_expire(frozen, ann, new_client):
    brief = new_client().sign_in("ann", name="brief", expires_in=60)
    frozen.shift(timedelta(seconds=59))
    ok(brief.get("/me"))
    frozen.shift(timedelta(seconds=1))
    assert refused(brief.get("/me"), 401, "bad_token").endswith("2027-03-08T12:01:00.000Z.")
    for days, listed in ((29, 2), (2, 1)):
        frozen.shift(timedelta(days=days))
        prune()
        assert len(ok(ann.get("/tokens"))["results"]) == listed


def test_a_browser_makes_a_token_with_no_password_but_a_token_cannot(ann):
    refused(ann.post("/tokens", json={"scopes": ["read"]}), 403, "password_needed")
    del ann.open_session().headers["Authorization"]
    assert ok(ann.post("/tokens", json={"scopes": ["read"]}), 201)["scopes"] == ["read"]


@pytest.mark.parametrize("kind", ["narrow", "expiring", "an app's"])
def test_a_lesser_token_cannot_reach_the_password_by_changing_the_address(ann, new_client, kind):
    terms = {"narrow": {"scopes": ["account"]}, "expiring": {"expires_in": 60}}.get(kind, {})
    lesser, change = new_client().sign_in("ann", **terms), {"email": "other@example.org"}
    if not terms:
        lesser.headers.update(bearing(sign_in_by_app(ann, register(ann), scope=EVERY_SCOPE)))
    refused(lesser.patch("/me", json=change), 403, "password_needed")
    refused(lesser.patch("/me", json=change | {"password": "a guess"}), 403, "wrong_password")
    assert ok(ann.get("/me"))["email"] is None
    assert ok(lesser.patch("/me", json=change | {"password": PASSWORD}))["email"] == change["email"]


@pytest.mark.parametrize("how", ["token", "app", "app itself", "refresh", "session", "account"])
def test_revoking_ends_open_streams_at_once(site, how):
    ann = site.player()
    game, app, reader = ann.create(game="spider"), register(ann), site.client()
    tokens = sign_in_by_app(ann, app)
    if how == "session":
        reader.cookies = ann.cookies
    elif how in ("token", "account"):
        reader.sign_in(ann.name)
    else:
        reader.headers.update(bearing(tokens))
    newest = ok(ann.get("/tokens"))["results"][0]["id"]
    # Shorter than a keep-alive or a look takes, so only a nudge can satisfy it.
    with (
        stream(reader, f"/games/{game['id']}/stream", timeout=9) as one,
        stream(reader, "/me/stream", timeout=9) as mine,
    ):
        take(one, 1)
        take(mine, 1)
        {
            "token": lambda: ann.delete(f"/tokens/{newest}"),
            "app": lambda: ann.delete(f"/me/authorizations/{app['id']}"),
            "app itself": lambda: ask(ann, app, "revoke", token=tokens["refresh_token"]),
            "refresh": lambda: refresh(ann, app, tokens),
            "session": lambda: ann.delete("/session"),
            "account": lambda: ann.delete("/me"),
        }[how]().raise_for_status()
        assert [*one, *mine] == []

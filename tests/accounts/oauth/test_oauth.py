from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.core import serializers
from oauth2_provider.models import AccessToken, Application, RefreshToken

from accounts import credentials
from accounts.models import User
from config.tasks import prune
from games.notices.models import Device
from games.webhooks.models import Webhook
from tests.support.apps import (
    ask,
    asking,
    bearing,
    consent,
    exchange,
    refresh,
    register,
    sent_back,
    sign_in_by_app,
)
from tests.support.clients import PASSWORD, ok, refused


@pytest.fixture
def app(cy):
    return register(cy)


def error(response, status=400):
    assert ok(response, status)["error_description"] != response.json()["error"]
    return response.json()["error"]


def test_an_app_plays_for_whoever_lets_it_in(game, ann, app, nobody):
    answer = sent_back(consent(ann, asking(app)))
    assert (answer["state"], answer["iss"]) == ("a state", "http://testserver")
    tokens = ok(exchange(nobody, app, answer["code"]))
    assert (tokens["scope"], tokens["expires_in"]) == ("read play", 8 * 3600)
    nobody.headers.update(bearing(tokens))
    ok(nobody.move(game, "play As c1"))
    refused(nobody.get("/tokens"), 403, "missing_scope")
    (listed,) = ok(ann.get("/me/authorizations"))["results"]
    assert (listed["name"], listed["author"], listed["scopes"]) == (
        app["name"],
        "cy",
        ["read", "play"],
    )


def test_saying_no_gives_the_app_nothing(ann, app):
    answer = sent_back(consent(ann, asking(app), "deny"))
    assert (answer["error"], answer["state"], "code" in answer) == (
        "access_denied",
        "a state",
        False,
    )


def test_consent_takes_an_accounts_own_browser_and_its_csrf_token(ann, app, new_client):
    ann.load_page()
    by_token = ann.post("http://testserver/oauth/authorize", params=asking(app), data={"allow": ""})
    assert by_token.headers["Location"].startswith("/sign-in?next=%2Foauth%2Fauthorize")
    guest = new_client().open_session("/guests", name="Jo")
    assert sent_back(consent(guest, asking(app)))["error"] == "access_denied"
    del ann.open_session().headers["X-CSRFToken"]
    assert consent(ann, asking(app)).status_code == 403


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"code_challenge": None}, "invalid_request"),
        ({"code_challenge": "x" * 200}, "invalid_request"),
        ({"code_challenge_method": "plain"}, "invalid_request"),
        ({"code_challenge_method": None}, "invalid_request"),
        ({"response_type": "token"}, "unsupported_response_type"),
        ({"response_type": None}, "invalid_request"),
        ({"scope": "read everything"}, "invalid_scope"),
    ],
)
def test_a_faulty_request_goes_back_to_the_app_with_no_code(ann, app, change, code):
    answer = sent_back(consent(ann, asking(app, **change)))
    assert (answer["error"], answer["state"], "code" in answer) == (code, "a state", False)


@pytest.mark.parametrize(
    "change",
    [
        {"client_id": "nothing"},
        {"client_id": None},
        {"state": "a\0b"},
        {"state": "x" * 2001},
        {"redirect_uri": "https://example.org/back"},
        {"redirect_uri": "http://127.0.0.1:5000/elsewhere"},
        {"redirect_uri": "http://127.0.0.1.example.org/back"},
        {"redirect_uri": "http://[/back"},
    ],
)
@pytest.mark.parametrize("button", ["allow", "deny"])
def test_nobody_is_sent_to_an_address_that_the_app_has_not_registered(ann, app, change, button):
    response = consent(ann, asking(app, **change), button)
    assert (response.status_code, "Location" in response.headers) == (400, False)


def test_parameters_of_other_protocols_are_ignored(ann, app):
    extras = {"nonce": "n" * 999, "claims": "{", "resource": "x", "prompt": "none"}
    assert sign_in_by_app(ann, app, **extras, response_mode="fragment")["access_token"]


@pytest.mark.parametrize(
    "uri",
    [
        "https://example.org/back?app=1",
        "org.example.app:/back",
        "http://[::1]/",
        "http://localhost/",
    ],
)
def test_web_apps_and_native_apps_have_their_ways_back(ann, cy, uri):
    app = register(cy, redirect_uris=[uri])
    response = consent(ann, asking(app, redirect_uri=uri))
    assert response.headers["Location"].startswith(uri)
    ok(exchange(ann, app, sent_back(response)["code"], redirect_uri=uri))


@pytest.mark.parametrize(
    "uri",
    [
        *("http://example.org/", "javascript:/alert(1)", "data:/x", "https:/back", "/back"),
        *(
            "https://a.org/#x",
            "https://me@a.org/",
            "https://a.org/ b",
            "https://a.org:x/",
            "https://ä.org/",
        ),
    ],
)
def test_an_unsafe_way_back_cannot_be_registered(cy, uri):
    response = cy.post("/apps", json={"name": "A", "redirect_uris": [uri]})
    assert "cannot be a redirect URI" in refused(response, 422, "invalid")


def test_a_code_works_once_for_a_minute_and_only_with_its_verifier(frozen, ann, cy, app):
    code, late = (sent_back(consent(ann, asking(app)))["code"] for _ in range(2))
    assert error(exchange(ann, app, code, code_verifier="w" * 43)) == "invalid_grant"
    assert error(exchange(ann, app, code, code_verifier="")) == "invalid_request"
    assert error(exchange(ann, register(cy), code)) == "invalid_grant"
    ok(exchange(ann, app, code))
    assert error(exchange(ann, app, code)) == "invalid_grant"
    frozen.shift(timedelta(seconds=61))
    assert error(exchange(ann, app, late)) == "invalid_grant"


@pytest.mark.parametrize(
    ("form", "code"),
    [
        (
            {"grant_type": "password", "username": "ann", "password": PASSWORD},
            "unsupported_grant_type",
        ),
        ({"grant_type": "client_credentials"}, "unsupported_grant_type"),
        ({"grant_type": "urn:ietf:params:oauth:grant-type:device_code"}, "unsupported_grant_type"),
        ({"grant_type": "openid", "code": "x"}, "unsupported_grant_type"),
        ({"grant_type": "refresh_token"}, "invalid_request"),
        ({"grant_type": "authorization_code", "code": "a\0b"}, "invalid_request"),
    ],
)
def test_no_other_grant_gives_a_token(ann, app, form, code):
    assert error(ask(ann, app, **form)) == code


def test_a_confidential_app_needs_its_present_secret(ann, cy, nobody):
    app = register(cy, confidential=True)
    tokens = sign_in_by_app(ann, app)
    assert error(refresh(ann, app | {"client_secret": None}, tokens), 401) == "invalid_client"
    renewed = ok(cy.post(f"/apps/{app['id']}/secret"))
    assert error(refresh(ann, app, tokens), 401) == "invalid_client"
    form = {"grant_type": "refresh_token", "refresh_token": tokens["refresh_token"]}
    basic = (renewed["client_id"], renewed["client_secret"])
    ok(nobody.post("http://testserver/oauth/token", data=form, auth=basic))
    stored = serializers.serialize(
        "json",
        [row for model in (Application, AccessToken, RefreshToken) for row in model.objects.all()],
    )
    assert [prefix for prefix in ("cps_", "cpa_", "cpr_") if prefix in stored] == []


def test_a_refresh_rotates_both_tokens_and_a_reuse_ends_them_all(frozen, ann, app, nobody):
    first = sign_in_by_app(ann, app)
    second = ok(refresh(nobody, app, first))
    refused(nobody.get("/me", headers=bearing(first)), 401, "bad_token")
    ok(nobody.get("/me", headers=bearing(second)))
    frozen.shift(timedelta(seconds=60))
    assert error(refresh(nobody, app, first)) == "invalid_grant"
    refused(nobody.get("/me", headers=bearing(second)), 401, "bad_token")
    assert error(refresh(nobody, app, second)) == "invalid_grant"


def test_a_refresh_whose_answer_was_lost_gets_the_same_answer_again(frozen, ann, app, nobody):
    first = sign_in_by_app(ann, app)
    lost = ok(refresh(nobody, app, first))
    frozen.shift(timedelta(seconds=59))
    assert ok(refresh(nobody, app, first)) == lost | {"expires_in": 8 * 3600 - 59}
    ok(nobody.get("/me", headers=bearing(lost)))
    ok(refresh(nobody, app, lost))


@pytest.mark.parametrize("how", ["another app", "another scope", "an older token"])
def test_the_grace_is_for_the_same_request_alone(ann, cy, app, nobody, how):
    first = sign_in_by_app(ann, app)
    second = ok(refresh(nobody, app, first))
    if how == "an older token":
        ok(refresh(nobody, app, second))
    asker = register(cy) if how == "another app" else app
    more = {"scope": "read"} if how == "another scope" else {}
    assert error(refresh(nobody, asker, first, **more)) == "invalid_grant"


def test_a_code_that_is_used_again_ends_all_that_came_of_it(ann, app, nobody):
    other_device = sign_in_by_app(ann, app)
    code = sent_back(consent(ann, asking(app)))["code"]
    tokens = ok(refresh(nobody, app, ok(exchange(nobody, app, code))))
    assert error(exchange(nobody, app, code, code_verifier="w" * 43)) == "invalid_grant"
    ok(nobody.get("/me", headers=bearing(tokens)))
    assert error(exchange(nobody, app, code)) == "invalid_grant"
    refused(nobody.get("/me", headers=bearing(tokens)), 401, "bad_token")
    assert error(refresh(nobody, app, tokens)) == "invalid_grant"
    ok(nobody.get("/me", headers=bearing(other_device)))


@pytest.mark.parametrize("how", ["signing out", "a reuse", "expiry", "a reset", "the player"])
def test_what_an_app_added_or_took_over_ends_with_its_access(frozen, ann, app, pushbox, how):
    own, taken = (ok(ann.post("/webhooks", json={"url": "http://127.0.0.1/"}), 201) for _ in "12")
    tokens, elsewhere = sign_in_by_app(ann, app, scope="account"), sign_in_by_app(ann, app)
    as_app = {"headers": bearing(tokens)}
    ok(ann.post("/webhooks", json={"url": "http://127.0.0.1/app"}, **as_app), 201)
    ok(ann.patch(f"/webhooks/{taken['id']}", json={"url": "http://127.0.0.1/app"}, **as_app))
    ok(ann.post("/me/devices", json=pushbox.subscription(), **as_app), 201)
    ask(ann, app, "revoke", token=elsewhere["access_token"])
    assert (Webhook.objects.count(), Device.objects.count()) == (3, 1)
    if how == "signing out":
        ask(ann, app, "revoke", token=tokens["refresh_token"])
    elif how == "a reuse":
        for _ in range(2):
            refresh(ann, app, tokens)
            frozen.shift(timedelta(hours=1))
    elif how == "expiry":
        frozen.shift(timedelta(days=181))
        prune()
    elif how == "a reset":
        credentials.lock_out(User.objects.named("ann"), PASSWORD)
    else:
        ann.delete(f"/me/authorizations/{app['id']}")
    assert ([each.pk for each in Webhook.objects.all()], Device.objects.count()) == ([own["id"]], 0)


def test_a_refresh_cannot_widen_a_token(ann, app):
    tokens = sign_in_by_app(ann, app, scope="read")
    assert error(refresh(ann, app, tokens, scope="read account")) == "invalid_scope"
    assert ok(refresh(ann, app, tokens))["scope"] == "read"


def test_of_refreshes_at_one_moment_all_get_the_one_new_pair(site):
    ann = site.player()
    app = register(ann)
    tokens, clients = sign_in_by_app(ann, app), [site.client() for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda client: refresh(client, app, tokens), clients))
    assert len({(ok(each)["access_token"], ok(each)["refresh_token"]) for each in answers}) == 1


def test_an_idle_app_can_refresh_for_half_a_year(frozen, ann, app, nobody):
    tokens = sign_in_by_app(ann, app)
    frozen.shift(timedelta(days=179))
    prune()
    assert "expired" in refused(nobody.get("/me", headers=bearing(tokens)), 401, "bad_token")
    tokens = ok(refresh(nobody, app, tokens))
    frozen.shift(timedelta(days=181))
    assert error(refresh(nobody, app, tokens)) == "invalid_grant"
    prune()
    assert ok(ann.get("/me/authorizations"))["results"] == []


@pytest.mark.parametrize(
    "end",
    [
        lambda ann, cy, app, tokens: ask(cy, app, "revoke", token=tokens["access_token"]),
        lambda ann, cy, app, tokens: ask(cy, app, "revoke", token=tokens["refresh_token"]),
        lambda ann, cy, app, tokens: ann.delete(f"/me/authorizations/{app['id']}"),
        lambda ann, cy, app, tokens: cy.delete(f"/apps/{app['id']}"),
        lambda ann, cy, app, tokens: cy.delete("/me"),
        lambda ann, cy, app, tokens: ann.delete("/me"),
        lambda *_: credentials.lock_out(User.objects.named("ann"), "another password"),
    ],
    ids=["access", "refresh", "player", "app", "author", "account", "reset"],
)
def test_every_way_of_revoking_ends_both_tokens(ann, cy, app, nobody, end):
    tokens = sign_in_by_app(ann, app)
    end(ann, cy, app, tokens)
    refused(nobody.get("/me", headers=bearing(tokens)), 401, "bad_token")
    assert refresh(nobody, app, tokens).json()["error"] in ("invalid_grant", "invalid_client")


def test_an_app_keeps_its_players_when_it_is_changed(ann, cy, app, nobody):
    tokens, change = sign_in_by_app(ann, app), {"name": "New", "redirect_uris": ["https://a.org/"]}
    assert ok(cy.patch(f"/apps/{app['id']}", json=change)).items() >= change.items()
    ok(refresh(nobody, app, tokens))
    assert consent(ann, asking(app)).status_code == 400


def test_an_account_has_a_limit_of_apps(cy, app, monkeypatch):
    monkeypatch.setattr("accounts.oauth.registry.MAX_APPS", 1)
    body = {"name": "B", "redirect_uris": app["redirect_uris"]}
    refused(cy.post("/apps", json=body), 409, "too_many_apps")


def test_discovery_is_as_a_stock_library_reads_the_rfc(nobody, settings):
    from authlib.oauth2.rfc8414 import AuthorizationServerMetadata

    settings.PUBLIC_URL = "https://cards.example.org"
    metadata = ok(nobody.get("http://testserver/.well-known/oauth-authorization-server"))
    AuthorizationServerMetadata(metadata).validate()
    assert metadata["token_endpoint"] == "https://cards.example.org/oauth/token"

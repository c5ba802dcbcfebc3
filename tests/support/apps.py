"""An OAuth app, written from the RFCs."""

from base64 import urlsafe_b64encode
from hashlib import sha256

import httpx

from tests.support.clients import ok

BACK = "http://127.0.0.1:5000/back"
VERIFIER = "v" * 43


def register(author, **more):
    body = {"name": "Pocket cards", "redirect_uris": ["http://127.0.0.1/back"], **more}
    return ok(author.post("/apps", json=body), 201)


def asking(app, **more):
    challenge = urlsafe_b64encode(sha256(VERIFIER.encode()).digest()).decode().rstrip("=")
    query = {
        "client_id": app["client_id"],
        "response_type": "code",
        "redirect_uri": BACK,
        "state": "a state",
        "code_challenge": challenge,
        "code_challenge_method": "S256",
    }
    return {name: value for name, value in (query | more).items() if value is not None}


def consent(player, query, button="allow"):
    """Press a button on the consent page, and give the answer."""
    if "cardpost_session" not in player.cookies:
        player.open_session()
    return player.post(player.base_url.join("/oauth/authorize"), params=query, data={button: ""})


def sent_back(response):
    assert response.status_code == 303, response.text
    return dict(httpx.URL(response.headers["Location"]).params)


def ask(client, app, endpoint="token", **form):
    who = {name: app[name] for name in ("client_id", "client_secret") if app[name]}
    request = client.build_request(
        "POST", client.base_url.join(f"/oauth/{endpoint}"), data=who | form
    )
    request.headers.pop("Authorization", None)
    return client.send(request)


def exchange(client, app, code, **more):
    form = {"code": code, "redirect_uri": BACK, "code_verifier": VERIFIER, **more}
    return ask(client, app, grant_type="authorization_code", **form)


def refresh(client, app, tokens, **more):
    return ask(
        client, app, grant_type="refresh_token", refresh_token=tokens["refresh_token"], **more
    )


def sign_in_by_app(player, app, **more):
    code = sent_back(consent(player, asking(app, **more)))["code"]
    return ok(exchange(player, app, code))


def bearing(tokens):
    return {"Authorization": f"Bearer {tokens['access_token']}"}

import pytest

from accounts import tokens
from accounts.models import Token, User
from config import settings as real_settings
from tests.support.clients import PASSWORD, ok, refused


def sign_up(client, username="dee", password=PASSWORD, **more):
    return client.post("/accounts", json={"username": username, "password": password, **more})


def test_neither_a_password_nor_a_token_is_stored(settings, new_client):
    settings.PASSWORD_HASHERS = real_settings.PASSWORD_HASHERS
    ann = new_client().sign_up("ann")
    assert User.objects.get().password.startswith("argon2$argon2id$")
    assert ann.headers["Authorization"].split()[1] not in str(Token.objects.values().get())


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Ann", "aNN"),
        ("Zo\u00eb", "Zoe\u0308"),
        ("ann", "ａｎｎ"),
        ("Straße", "STRASSE"),
        ("ann", " a\u200bnn\u3164 "),
    ],
)
def test_a_username_is_the_same_whatever_its_case_or_form(nobody, first, second):
    ok(sign_up(nobody, first), 201)
    refused(sign_up(nobody, second), 409, "username_taken")
    assert ok(nobody.sign_in(second).get("/me"))["username"] == first


@pytest.mark.parametrize("name", ["राम", "李", "o.b_1-x"])
def test_a_username_may_be_in_any_script(nobody, name):
    assert ok(sign_up(nobody, name), 201)["username"] == name


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"username": "Normal bot"}, "no spaces"),
        ({"username": "<b>"}, "letters and digits"),
        ({"username": "..."}, "letters and digits"),
        ({"username": "a" * 33}, "1 to 32"),
        ({"password": "short"}, "8 to 256"),
        ({"password": "Password1"}, "most common"),
        ({"email": "dee@"}, "email: Must be a mail address"),
    ],
)
def test_a_bad_sign_up_names_the_cause(nobody, given, cause):
    assert cause in refused(sign_up(nobody, **given), 422, "invalid")
    assert not User.objects.exists()


def test_a_password_is_the_same_however_its_accents_were_typed(nobody):
    ok(sign_up(nobody, password="cr\u00e8me de menthe"), 201)
    ok(nobody.sign_in("dee", password="cre\u0300me de menthe").get("/me"))


@pytest.mark.parametrize("name", ["ann", "nobody"])
def test_a_wrong_password_and_an_unknown_name_get_the_same_answer(ann, name):
    response = ann.post("/tokens", json={"username": name, "password": "not this one"})
    assert refused(response, 401, "bad_credentials") == "The username or the password is wrong."


def test_tokens_are_listed_without_secrets_and_only_their_owner_revokes_them(ann, bob, nobody):
    phone = nobody.sign_in("ann", name="phone")
    newest, _ = ok(ann.get("/tokens"))["results"]
    assert (newest["name"], "token" in newest) == ("phone", False)
    refused(bob.delete(f"/tokens/{newest['id']}"), 404, "not_found")
    assert ann.delete(f"/tokens/{newest['id']}").status_code == 204
    refused(phone.get("/me"), 401, "bad_token")
    ok(ann.get("/me"))


def test_a_token_does_only_what_its_scopes_allow(game, nobody):
    reader = nobody.sign_in("ann", scopes=["read"])
    assert reader.look(game)["you"] == 0
    assert '"play"' in refused(reader.move(game, "play As c1"), 403, "missing_scope")
    refused(reader.get(f"/games/{game['id']}/export"), 403, "missing_scope")
    refused(reader.delete("/me"), 403, "missing_scope")


def test_an_account_has_a_limit_of_tokens(ann, monkeypatch):
    monkeypatch.setattr(tokens, "MAX_TOKENS", 1)
    response = ann.post("/tokens", json={"username": "ann", "password": PASSWORD})
    refused(response, 409, "too_many_tokens")


@pytest.mark.parametrize(
    ("header", "code", "challenge"),
    [
        ("", "not_authenticated", "Bearer"),
        *[
            (header, "bad_token", 'Bearer error="invalid_token"')
            for header in ("Token x", "Bearer x", "Bearer cpa_x")
        ],
    ],
)
def test_a_missing_or_wrong_token_gets_a_challenge(nobody, header, code, challenge):
    response = nobody.get("/me", headers={"Authorization": header})
    refused(response, 401, code)
    assert response.headers["WWW-Authenticate"] == challenge


def test_a_new_name_shows_in_games_and_their_events(game, ann, bob):
    refused(ann.patch("/me", json={"username": "BOB"}), 409, "username_taken")
    me = ok(ann.patch("/me", json={"username": "Annie", "email": "ann@example.org"}))
    assert (me["username"], me["email"]) == ("Annie", "ann@example.org")
    assert ok(ann.patch("/me", json={"email": None}))["email"] is None
    assert bob.events(game)[0]["text"].endswith("It is Annie's turn.")


def test_deleting_an_account_resigns_its_games_and_leaves_the_opponent_a_history(game, ann, bob):
    invitation = bob.create(ann)
    assert ann.delete("/me").status_code == 204
    refused(ann.get("/me"), 401, "bad_token")
    assert bob.look(invitation)["status"] == "cancelled"
    export = bob.get(f"/games/{game['id']}/export")
    assert ok(export)["events"][-1]["text"] == "Former player resigned. bob wins by resignation."
    assert '"ann"' not in export.text

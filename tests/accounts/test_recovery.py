import pytest

from tests.support.clients import PASSWORD, ok, refused
from tests.support.mailbox import link_in
from tests.support.post import DAY, HOUR, MINUTE

NEW = "jack of spades on c3"


def try_password(client, password, username="ann"):
    return client.post("/tokens", json={"username": username, "password": password})


def reset_link(post, client, account):
    assert client.post("/password-resets", json={"account": account}).status_code == 202
    post.wait()
    return link_in(post.mailbox.messages.pop())


def test_a_new_address_must_be_confirmed_by_its_own_link(post, ann, nobody):
    links = []
    for address in ("old@example.org", "new@example.org"):
        assert not ok(ann.patch("/me", json={"email": address}))["email_confirmed"]
        post.wait()
        links.append(link_in(post.mailbox.to(address)[0]))
    assert nobody.get(links[0]).status_code == 404
    code = {"code": links[1].rpartition("/")[2]}
    assert nobody.post("/confirmations", json=code).status_code == 204
    assert ok(ann.patch("/me", json={"email": " New@Example.org "}))["email_confirmed"]
    assert not ok(ann.patch("/me", json={"email": None}))["email_confirmed"]
    ok(ann.patch("/me", json={"email": "new@example.org"}))
    post.wait(8 * DAY)
    refused(nobody.post("/confirmations", json=code), 422, "bad_link")


def test_a_mistyped_address_leaves_the_old_one_working(post, ann, nobody):
    post.reach(ann)
    assert ok(ann.patch("/me", json={"email": "nan@example.org"}))["mail_to"] == "ann@example.org"
    nobody.post("/password-resets", json={"account": "ann"})
    assert [address for address, _ in post.after()] == ["ann", "nan"]
    assert ok(ann.patch("/me", json={"email": "ann@example.org"}))["email_confirmed"]


def test_confirming_mails_cannot_flood_a_stranger(post, ann):
    ok(ann.patch("/me", json={"email": "stranger@example.org"}))
    for _ in range(4):
        assert ann.post("/me/confirmation").status_code == 202
    refused(ann.patch("/me", json={"email": "other@example.org"}), 429, "rate_limited")
    assert ok(ann.get("/me"))["email"] == "stranger@example.org"


@pytest.mark.parametrize("account", ["ANN", "Ann@Example.org"])
def test_a_reset_link_works_once_and_shuts_everyone_else_out(post, ann, nobody, account):
    post.reach(ann)
    body = {"code": reset_link(post, nobody, account).partition("#")[2], "password": NEW}
    refused(nobody.post("/password", json=body | {"password": "short"}), 422, "invalid")
    assert ok(nobody.post("/password", json=body))["username"] == "ann"
    refused(nobody.post("/password", json=body), 422, "bad_link")
    refused(ann.get("/me"), 401, "bad_token")
    refused(try_password(nobody, PASSWORD), 401, "bad_credentials")
    ok(try_password(nobody, NEW), 201)


def test_a_reset_link_lasts_an_hour_and_ignores_the_host_header(post, ann, nobody):
    post.reach(ann)
    nobody.headers["Host"] = "thief.example"
    page, _, code = reset_link(post, nobody, "ann").partition("#")
    assert page == "http://127.0.0.1:8000/reset"
    post.wait(HOUR + MINUTE)
    refused(nobody.post("/password", json={"code": code, "password": NEW}), 422, "bad_link")


def test_asking_for_a_reset_tells_nothing_and_mails_only_a_confirmed_address(
    post, ann, bob, nobody
):
    post.reach(ann)
    ok(bob.patch("/me", json={"email": "bob@example.org"}))
    post.after()
    for account in ("bob", "nobody", *["ann"] * 5):
        assert nobody.post("/password-resets", json={"account": account}).status_code == 202
    assert post.after() == [("ann", "Reset your Cardpost password")] * 3


def test_a_guest_who_has_lost_her_link_is_mailed_it(post, new_client, nobody):
    guest = new_client().open_session("/guests", name="Gran")
    guest.name = "gran"
    post.reach(guest)
    code = reset_link(post, nobody, "gran@example.org").partition("#")[2]
    assert nobody.open_session(return_code=code).me["id"] == guest.me["id"]


def test_a_change_of_password_signs_out_only_the_other_browsers(ann, new_client):
    here, there = (new_client().open_session(username="ann", password=PASSWORD) for _ in "12")
    change = {"old_password": PASSWORD, "password": NEW}
    refused(here.put("/me/password", json=change | {"old_password": "x"}), 403, "wrong_password")
    assert here.put("/me/password", json=change).status_code == 204
    assert [client.get("/me").status_code for client in (here, ann, there)] == [200, 200, 401]


@pytest.mark.parametrize("username", ["ann", "nobody"])
def test_wrong_passwords_are_throttled_for_as_long_as_is_said(frozen, ann, bob, nobody, username):
    for _ in range(10):
        refused(try_password(nobody, "wrong", username.upper()), 401, "bad_credentials")
        frozen.shift(1)
    stopped = try_password(nobody, PASSWORD, username)
    assert "15 minutes" in refused(stopped, 429, "rate_limited")
    ok(try_password(nobody, PASSWORD, "bob"), 201)
    frozen.shift(int(stopped.headers["Retry-After"]) - 1)
    refused(try_password(nobody, PASSWORD, username), 429, "rate_limited")
    frozen.shift(1)
    assert try_password(nobody, PASSWORD, username).status_code in (201, 401)


def test_a_closed_site_takes_only_those_with_an_invitation(ann, new_client, settings):
    settings.SIGN_UP = "invited"
    stranger, game = new_client(), ann.create({"invite": "link"})
    stranger.load_page()
    account = {"username": "cy", "password": PASSWORD}
    for invitation in ("", "guess"):
        for path, body in (("/accounts", account), ("/guests", {})):
            response = stranger.post(path, json=body | {"invitation": invitation})
            refused(response, 403, "invitation_needed")
    refused(stranger.get("/lobby"), 401, "not_authenticated")

    code = game["seats"][1]["invite_code"]
    ok(stranger.open_session("/guests", invitation=code).act(game, "join", code=code))
    ok(stranger.post("/accounts", json=account), 201)
    late = account | {"username": "di", "invitation": code}
    assert "used" in refused(new_client().post("/accounts", json=late), 403, "invitation_needed")

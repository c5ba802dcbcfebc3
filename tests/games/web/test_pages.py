import re

import pytest

from tests.support.clients import ok


def test_fetching_an_invitation_takes_no_seat_and_makes_no_guest(ann, nobody):
    game = ann.create({"invite": "link"})
    preview = nobody.get(game["seats"][1]["invite_url"])
    assert (preview.status_code, "cardpost_session" in preview.cookies) == (200, False)
    assert ann.look(game) == game


@pytest.mark.parametrize("path", ["/", "/new", "/account", "/sign-up", "/nothing"])
def test_pages_allow_no_inline_code_and_nothing_from_elsewhere(nobody, path):
    nobody.load_page()
    policy = nobody.load_page(path).headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert set(re.findall(r"-\w+ ([^;]+)", policy)) == {"'self'", "'none'"}


def test_the_session_cookie_is_hidden_from_scripts_and_other_sites(nobody):
    nobody.load_page()
    response = nobody.post("/guests")
    ok(response, 201)
    (cookie,) = [each for each in response.headers.get_list("Set-Cookie") if "session=" in each]
    assert ("HttpOnly" in cookie, "SameSite=Lax" in cookie) == (True, True)

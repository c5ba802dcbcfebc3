"""Polling, paging, and calling from another site's page."""

from datetime import timedelta

import pytest

from config.tasks import prune
from tests.support.clients import ok, refused
from tests.support.tables import SEED

ELSEWHERE = {"Origin": "https://elsewhere.example"}


@pytest.mark.parametrize("path", ["/games/{id}", "/games/{id}/events", "/games?waiting_on_me=true"])
def test_a_poller_gets_no_body_until_something_changes(game, ann, path):
    path = path.format(**game)
    held = {"If-None-Match": ann.get(path).headers["ETag"]}
    unchanged = ann.get(path, headers=held)
    assert (unchanged.status_code, unchanged.content) == (304, b"")
    assert ann.get(path, headers={"If-None-Match": unchanged.headers["ETag"]}).status_code == 304
    ok(ann.move(game, "play As c1"))
    assert ann.get(path, headers=held).status_code == 200


def test_a_tag_covers_what_is_outside_the_log_and_opens_nothing(game, ann, bob, cy):
    path = f"/games/{game['id']}"
    for change in (
        lambda: bob.act(game, "chat", text="Hi"),
        lambda: bob.patch("/me", json={"username": "rob"}),
    ):
        held = {"If-None-Match": ann.get(path).headers["ETag"]}
        ok(change())
        assert ann.get(path, headers=held).status_code == 200
    refused(cy.get(path, headers={"If-None-Match": "*"}), 404, "not_found")


def walk(client, path, meanwhile):
    page = ok(client.get(path))
    seen = [game["id"] for game in page["results"]]
    meanwhile()
    while page["next"]:
        page = ok(client.get(page["next"]))
        seen += [game["id"] for game in page["results"]]
    return seen


def test_pages_of_my_turns_neither_skip_nor_repeat_as_deadlines_move(frozen, ann, bob):
    games = [ann.start(bob, seed=SEED, clock={"turn_seconds": 1000 * n}) for n in range(1, 8)]
    for player in (ann, bob):
        ok(player.act(games[1], "pause"))  # with no deadline, it is last

    def meanwhile():
        ok(bob.act(games[0], "extend", seconds=99_000))  # from the first page to the last
        ok(bob.act(games[1], "resume"))  # from the last to the first
        ok(ann.move(games[4], "discard 8c s1"))  # out of the list

    seen = walk(ann, "/games?waiting_on_me=true&limit=2", meanwhile)
    assert seen == [games[n]["id"] for n in (0, 2, 3, 5, 6, 1)]


def test_pages_of_my_games_neither_skip_nor_repeat_as_games_come_and_end(frozen, ann):
    games = sorted((ann.create(game="spider") for _ in range(5)), key=lambda game: game["id"])

    def meanwhile():
        frozen.shift(timedelta(seconds=1))
        ann.create(game="spider")
        ok(ann.act(games[-1], "resign"))
        ok(ann.move(games[0], "deal"))

    seen = walk(ann, "/games?status=active&limit=2", meanwhile)
    assert seen == [game["id"] for game in reversed(games)]


def test_a_cursor_among_my_turns_lasts_a_day_and_shows_others_nothing(frozen, ann, cy):
    for _ in range(2):
        ann.create(game="spider")
    onward = ok(ann.get("/games?waiting_on_me=true&limit=1"))["next"]
    assert ok(cy.get(onward))["results"] == []
    frozen.shift(timedelta(days=1))
    prune()
    assert len(ok(ann.get(onward))["results"]) == 1
    frozen.shift(timedelta(hours=2))
    prune()
    assert "first page" in refused(ann.get(onward), 422, "invalid")


@pytest.mark.parametrize("path", ["/api/v1/games", "/oauth/token"])
def test_any_origin_may_send_a_token_and_none_a_cookie(nobody, path):
    asked = ELSEWHERE | {"Access-Control-Request-Method": "POST"}
    allowed = nobody.options(f"http://testserver{path}", headers=asked).headers
    assert allowed["Access-Control-Allow-Origin"] == "*"
    assert "Access-Control-Allow-Credentials" not in allowed
    assert "x-csrftoken" not in allowed["Access-Control-Allow-Headers"]


def test_pages_are_closed_to_other_origins(nobody):
    for path in ("/", "/oauth/authorize"):
        page = nobody.get(f"http://testserver{path}", headers=ELSEWHERE)
        assert "Access-Control-Allow-Origin" not in page.headers

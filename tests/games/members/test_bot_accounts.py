import pytest

from tests.support.clients import PASSWORD, ok, refused
from tests.support.post import MINUTE


def marks(game):
    return [seat["bot_account"] for seat in game["seats"]]


def test_opponents_see_a_bot_before_they_play_it(post, ann, new_client):
    post.reach(ann)
    robot = new_client()
    body = {"username": "robot", "password": PASSWORD, "bot": True}
    assert ok(robot.post("/accounts", json=body), 201)["bot"] is True
    assert marks(ann.look(robot.sign_in("robot").create(ann))) == [True, False]
    assert marks(ann.create({"user": "robot"})) == [False, True]
    assert post.after(3 * MINUTE) == [("ann", "robot, a bot, invites you to Spite and Malice")]


def test_a_game_keeps_the_mark_that_it_ever_had(game, ann, bob):
    earlier = ok(ann.act(ann.start(bob), "resign"))
    ok(bob.patch("/me", json={"bot": True}))
    assert ok(bob.patch("/me", json={"bot": False}))["bot"] is False
    assert marks(ann.look(game)) == [False, True]
    assert marks(ann.look(earlier)) == marks(ann.start(bob)) == [False, False]


def test_a_seat_that_a_bot_gives_up_loses_the_mark(ann, bob):
    game = ann.create({"invite": "anyone"}, {"invite": "anyone"})
    ok(bob.patch("/me", json={"bot": True}))
    assert marks(ok(bob.act(game, "join"))) == [False, True, False]
    assert marks(ok(bob.act(game, "resign"))) == [False] * 3


def test_a_guest_cannot_be_a_bot(new_client):
    guest = new_client().open_session("/guests", name="Jo")
    refused(guest.patch("/me", json={"bot": True}), 403, "account_needed")


@pytest.mark.parametrize("format", ["json", "text"])
def test_the_mark_is_exported_and_comes_back_with_an_import(game, ann, bob, cy, format):
    ok(bob.patch("/me", json={"bot": True}))
    ok(ann.act(game, "resign"))
    file = ann.get(f"/games/{game['id']}/export", params={"format": format}).content
    seats = ok(cy.post("/imports", content=file), 201)["seats"]
    assert [seat["bot_account"] for seat in seats] == [False, True]

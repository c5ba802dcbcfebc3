"""A block holds in every place where one player can reach another."""

import pytest

from tests.support.clients import ok, refused
from tests.support.mailbox import text_of
from tests.support.post import MINUTE


def block(player, other):
    ok(player.post("/me/blocks", json={"user": other.name}), 201)


def test_a_blocked_players_offers_send_nothing(post, ann, bob, game, receiver):
    post.reach(ann)
    ok(ann.post("/webhooks", json={"url": receiver.url}), 201)
    ok(ann.move(game, "discard 8c s1"))
    block(ann, bob)
    for what in ("draw", "pause"):
        ok(bob.act(game, what))
    assert (post.after(2 * MINUTE), receiver.types()) == ([], [])


def test_the_mail_that_a_game_still_needs_leaves_his_name_out(post, ann, bob, game):
    post.reach(ann)
    ok(ann.move(game, "discard 8c s1"))
    block(ann, bob)
    ok(bob.patch("/me", json={"username": "an-insult"}))
    ok(bob.move(game, "discard Jh s1"))
    post.wait(2 * MINUTE)
    (message,) = post.mailbox.messages
    assert message["Subject"] == "Your turn against a blocked player in Spite and Malice"
    assert "insult" not in text_of(message) + message.get_body("html").get_content()


def test_his_chat_is_in_his_own_exports_and_not_in_hers(game, ann, bob):
    for player in (ann, bob):
        ok(player.act(game, "chat", text=f"from {player.name}"))
    block(ann, bob)
    for path in (f"/games/{game['id']}/export", "/me/export"):
        assert [said["text"] for said in ok(ann.get(path))["chat"]] == ["from ann"]
        assert len(ok(bob.get(path))["chat"]) == 2


@pytest.mark.parametrize("hers", [True, False], ids=["her block", "his block"])
def test_he_cannot_take_the_link_seat_of_a_game_to_which_she_is_invited(ann, bob, cy, hers):
    block(*((ann, bob) if hers else (bob, ann)))
    game = cy.create(ann, {"invite": "link"})
    refused(bob.act(game, "join", code=game["seats"][2]["invite_code"]), 403, "blocked")
    ok(ann.act(game, "join"))


def test_when_both_are_named_it_is_not_the_blocker_who_is_refused(ann, bob, cy):
    block(ann, bob)
    game = cy.create(ann, bob)
    refused(bob.act(game, "join"), 403, "blocked")
    ok(ann.act(game, "join"))


def test_a_block_before_the_deal_frees_the_seat_that_he_took_by_a_link(ann, bob, cy):
    game = cy.create(ann, {"invite": "link"})
    ok(bob.act(game, "join", code=game["seats"][2]["invite_code"]))
    block(ann, bob)
    assert [seat["name"] for seat in ok(ann.act(game, "join"))["seats"]] == ["cy", "ann", None]


def test_a_block_before_the_deal_calls_off_a_game_that_names_both(ann, bob, cy):
    game = ann.create(bob, cy)
    ok(bob.act(game, "join"))
    block(ann, bob)
    refused(cy.act(game, "join"), 409, "game_over")


def test_what_a_blocked_player_wrote_earlier_is_not_counted_as_unread(ann, bob, cy):
    game = ann.start(bob, cy)
    for player in (bob, cy):
        ok(player.act(game, "chat", text="Hello"))
    block(ann, bob)
    assert ann.look(game)["chat"] == {"last": 2, "seen": 1, "muted": False}
    block(ann, cy)
    assert ann.look(game)["chat"]["seen"] == 2

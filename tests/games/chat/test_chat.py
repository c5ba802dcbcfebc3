import pytest

from accounts.models import User
from games.chat import messages
from games.chat.models import Message
from games.log import store
from games.models import Game
from games.notices.models import Notice
from tests.support.clients import ok, refused
from tests.support.streams import stream, take


def heard(player, game):
    page = ok(player.get(f"/games/{game['id']}/chat"))
    return [(message["name"], message["text"]) for message in page["results"]]


def test_chat_is_outside_the_log_and_for_the_seated_alone(ann, bob, cy):
    game = ann.start(bob, visibility="public")
    said = ok(ann.act(game, "chat", text="  Good\nluck 👩‍👩‍👧 ", key="once"))
    ok(ann.act(game, "chat", text="  Good\nluck 👩‍👩‍👧 ", key="once"))
    assert heard(bob, game) == [("ann", "Good luck 👩‍👩‍👧")]
    assert (said["seq"], said["chat"]["seen"]) == (game["seq"], 1)
    assert bob.look(game)["chat"] == {"last": 1, "seen": 0, "muted": False}
    assert cy.look(game)["chat"] is None
    refused(cy.get(f"/games/{game['id']}/chat"), 403, "not_seated")
    refused(ann.act(ann.create(cy), "chat", text="Come"), 409, "not_started")


def test_mute_and_block_hide_the_others_but_not_me(game, ann, bob):
    path = f"/games/{game['id']}/chat"
    ok(bob.patch(path, json={"muted": True}))
    ok(bob.act(game, "chat", text="Hush"))
    ok(ann.act(game, "chat", text="No"))
    assert (heard(bob, game), bob.look(game)["chat"]["seen"]) == ([("bob", "Hush")], 2)
    ok(bob.patch(path, json={"muted": False}))
    assert len(heard(bob, game)) == 2
    ok(bob.post("/me/blocks", json={"game": game["id"], "seat": 0}), 201)
    assert heard(bob, game) == [("bob", "Hush")]


@pytest.mark.parametrize(
    ("text", "cause"), [(" ", "1 to 500"), ("x" * 501, "1 to 500"), ("\x1b[2J", "control")]
)
def test_a_message_that_is_not_one_is_refused(game, ann, text, cause):
    assert cause in refused(ann.act(game, "chat", text=text), 422, "invalid")


def test_chat_is_limited_in_pace_and_in_length(frozen, game, ann, bob):
    for _ in range(20):
        ok(ann.act(game, "chat", text="!"))
    refused(ann.act(game, "chat", text="!"), 429, "rate_limited")
    Game.objects.update(messages=messages.MAX_MESSAGES)
    refused(bob.act(game, "chat", text="!"), 409, "chat_full")


def test_deleting_an_account_erases_its_chat_and_leaves_the_log_whole(post, game, ann, bob):
    post.reach(ann, bob)
    for player in (ann, bob):
        ok(player.act(game, "chat", text=f"I am {player.name}"))
    ok(ann.post("/me/vacation", json={"days": 1}))
    assert ann.delete("/me").status_code == 204
    assert heard(bob, game) == [("bob", "I am bob")]
    assert (User.objects.count(), Message.objects.count()) == (1, 1)
    assert not Notice.objects.exclude(user__name="bob")
    assert store.replayed(Game.objects.get()).result.reason == "resigned"
    assert post.after(300) == [("bob", "You won Spite and Malice against Former player")]


def test_a_stream_that_stays_tells_of_chat_and_a_rematch_after_the_end(site):
    ann, bob = site.player(), site.player()
    game = ok(ann.act(ann.start(bob), "resign"))
    with stream(bob, f"/games/{game['id']}/stream?game=true&stay=true&after=2") as messages:
        take(messages, 1)
        ok(ann.act(game, "chat", text="Again?"))
        assert take(messages, 1)[0]["chat"]["last"] == 1
        again = ok(ann.act(game, "rematch"))
        assert take(messages, 1)[0]["rematch"] == again["id"]

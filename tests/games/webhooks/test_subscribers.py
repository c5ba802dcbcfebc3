import pytest

from tests.support.clients import ok
from tests.support.clubs import League
from tests.support.post import DAY, MINUTE
from tests.support.tables import SEED


@pytest.fixture(autouse=True)
def hooks(post, ann, bob, receiver):
    for player in (ann, bob):
        ok(player.post("/webhooks", json={"url": f"{receiver.url}/{player.name}"}), 201)


def test_each_player_hears_what_concerns_her(post, ann, bob, receiver):
    game = ann.create(bob, seed=SEED)
    assert receiver.types() == [("/bob", "game.invitation")]
    for act, told in [
        (lambda: bob.act(game, "join"), [("/ann", "game.your_turn")]),
        (lambda: ann.move(game, "play As c1"), []),
        (lambda: ann.act(game, "undo"), []),
        (lambda: ann.act(game, "draw"), [("/bob", "game.offer")]),
        (lambda: ann.act(game, "chat", text="Well?"), [("/bob", "game.chat")]),
        (lambda: bob.patch(f"/games/{game['id']}/chat", json={"muted": True}), []),
        (lambda: ann.act(game, "chat", text="Well?"), []),
        (lambda: ann.move(game, "discard 8c s1"), [("/bob", "game.your_turn")]),
    ]:
        ok(act())
        assert receiver.types() == told
    post.wait(3 * DAY + MINUTE)
    assert receiver.types() == [("/ann", "game.timeout"), ("/bob", "game.timeout")]
    ok(ann.act(game, "claim"))
    assert receiver.types() == [("/ann", "game.over"), ("/bob", "game.over")]


def test_a_turn_against_the_sites_bot_is_told_though_no_mail_goes(post, ann, receiver):
    game = ann.start({"bot": "easy"}, seed=SEED)
    ok(ann.move(game, "discard 8c s1"))
    post.wait()
    assert receiver.types() == [("/ann", "game.your_turn")] * 2


def test_a_live_game_is_told_when_it_can_begin(ann, bob, receiver):
    game = ann.start(bob, game="speed")
    assert [told for told in receiver.types() if told[1] == "game.your_turn"] == [
        ("/ann", "game.your_turn"),
        ("/bob", "game.your_turn"),
    ]
    for player in (ann, bob):
        ok(player.move(game, "ready"))
    assert receiver.types() == []


def test_a_webhook_gets_only_the_types_that_it_asks_for(ann, bob, receiver):
    for player, types in ((ann, ["game.chat"]), (bob, ["game.over"])):
        (webhook,) = ok(player.get("/webhooks"))["results"]
        ok(player.patch(f"/webhooks/{webhook['id']}", json={"types": types}))
    ok(ann.act(ann.create(bob), "cancel"))
    (call,) = receiver.take()
    assert (call.path, call.payload["data"]["status"]) == ("/bob", "cancelled")


def test_a_bot_account_hears_of_a_seasons_game_with_its_club(ann, bob, cy, receiver):
    for player in (ann, bob):
        ok(player.patch("/me", json={"bot": True}))
    league = League(cy, [ann, bob])
    (call,) = receiver.take()
    assert call.payload["type"] == "game.your_turn"
    data = call.payload["data"]
    assert (data["club_id"], data["season_id"]) == (league.club["id"], league.season["id"])
    league.beat(ann, bob)
    assert receiver.types() == [("/ann", "game.over"), ("/bob", "game.over")]

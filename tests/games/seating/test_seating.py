import pytest

from games.seating import seats
from tests.support.clients import ok, refused

LINK, ANYONE, BOT = {"invite": "link"}, {"invite": "anyone"}, {"bot": "easy"}


def test_a_game_waits_for_those_invited_and_begins_when_the_last_sits(ann, bob, cy):
    game = ann.create({"user": " BOB"}, cy)
    assert (game["status"], game["seq"], game["view"]) == ("waiting", 0, None)
    assert (game["options"]["center_stacks"], ann.events(game)) == (4, [])
    refused(ann.move(game, "pass"), 409, "not_started")
    assert ok(cy.act(game, "join"))["status"] == "waiting"
    begun = ok(bob.act(game, "join"))
    assert (begun["status"], begun["you"], begun["commitment"]) == ("active", 1, game["commitment"])


def test_a_private_game_does_not_exist_for_others(game, cy, nobody):
    for path in ("", "/events", "/export"):
        for stranger in (cy, nobody):
            refused(stranger.get(f"/games/{game['id']}{path}"), 404, "not_found")
    for action in ("join", "undo", "resign", "claim"):
        refused(cy.act(game, action), 404, "not_found")


def test_anyone_may_watch_a_public_game_but_sees_no_hand_and_cannot_play(ann, bob, cy, nobody):
    game = ann.start(bob, visibility="public")
    watched = nobody.look(game)
    assert [player["hand"] for player in watched["view"]["players"]] == [None, None]
    assert (watched["you"], watched["legal_moves"]) == (None, [])
    refused(cy.move(game, "pass"), 403, "not_seated")
    refused(cy.act(game, "join"), 409, "no_free_seat")


def test_a_link_opens_one_seat_once_and_only_the_creator_sees_it(ann, bob, cy):
    game = ann.create(LINK, LINK, seed="known")
    seat = game["seats"][2]
    assert seat["invite_url"] == f"http://testserver/games/{game['id']}?code={seat['invite_code']}"
    for code in ("", "wrong", "é"):
        refused(bob.act(game, "join", code=code), 404, "not_found")
    assert bob.look(game, code=seat["invite_code"])["seeded"] is True
    joined = bob.act(game, "join", code=seat["invite_code"])
    assert (ok(joined)["you"], "invite_code" in joined.text) == (2, False)
    refused(cy.act(game, "join", code=seat["invite_code"]), 404, "not_found")


def test_bots_of_one_level_are_numbered(ann):
    names = [seat["name"] for seat in ann.create(BOT, {"bot": "normal"}, BOT)["seats"]]
    assert names == ["ann", "Easy bot 1", "Normal bot", "Easy bot 2"]


def test_nobody_takes_two_seats(ann):
    game = ann.create(LINK)
    refused(ann.act(game, "join", code=game["seats"][1]["invite_code"]), 409, "already_seated")


def test_leaving_an_open_seat_before_the_deal_frees_it(ann, bob, cy):
    game = ann.create(ANYONE, ANYONE)
    ok(bob.act(game, "join"))
    assert ok(bob.act(game, "resign"))["status"] == "waiting"
    assert ok(cy.act(game, "join"))["you"] == 1


@pytest.mark.parametrize("who", [0, 1])
def test_the_creator_or_one_invited_by_name_can_cancel(ann, bob, who):
    game = ann.create(bob)
    assert ok((ann, bob)[who].act(game, "resign"))["status"] == "cancelled"
    refused(bob.act(game, "join"), 409, "game_over")
    refused(ann.move(game, "pass"), 409, "game_over")


@pytest.mark.parametrize(
    ("opponent", "terms", "clock"),
    [
        (LINK, {}, {"turn_seconds": 259200, "on_timeout": "claim"}),
        (LINK, {"clock": None}, None),
        (BOT, {}, None),
        (BOT, {"clock": {"turn_seconds": 5}}, {"turn_seconds": 5, "on_timeout": "claim"}),
    ],
)
def test_the_usual_clock_is_for_games_with_another_person(ann, opponent, terms, clock):
    assert ann.create(opponent, **terms)["clock"] == clock


def test_open_games_have_a_limit_that_invitations_do_not_use_up(ann, bob, monkeypatch, settings):
    monkeypatch.setattr(seats, "MAX_OPEN_GAMES", 1)
    invitation, own = ann.create(bob), bob.create(BOT)
    refused(bob.act(invitation, "join"), 409, "too_many_games")
    ok(bob.act(own, "resign"))
    ok(bob.act(invitation, "join"))
    settings.RATE_LIMITS = False
    bob.create(BOT)

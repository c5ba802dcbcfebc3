"""An action that names the state it was meant for does nothing in another."""

from tests.support.clients import ok, refused
from tests.support.tables import SEED


def test_time_meant_for_one_player_does_not_go_to_the_next(ann, bob, cy):
    players = (ann, bob, cy)
    game = ann.start(bob, cy, seed=SEED)
    first = game["to_move"][0]
    giver = players[(first + 2) % 3]
    ok(giver.act(game, "extend", seconds=60, after=game["seq"]))
    ok(giver.act(game, "extend", seconds=60, after=game["seq"]))
    players[first].play_turn(game)
    refused(giver.act(game, "extend", after=game["seq"]), 409, "stale")
    refused(giver.act(game, "claim", after=game["seq"]), 409, "stale")


def test_accepting_an_offer_that_was_withdrawn_makes_no_new_one(game, ann, bob):
    for what in ("draw", "pause"):
        seen = ok(ann.act(game, what))["seq"]
        ok(ann.act(game, what, agree=False))
        refused(bob.act(game, what, after=seen), 409, "stale")
    assert bob.look(game)["offers"] == {"draw": [], "pause": []}


def test_an_offer_does_not_become_the_acceptance_of_one_not_yet_seen(game, ann, bob):
    ok(ann.act(game, "draw"))
    refused(bob.act(game, "draw", after=game["seq"]), 409, "stale")


def test_a_draw_is_for_the_position_that_was_seen_and_a_pause_is_not(game, ann, bob):
    ok(ann.act(game, "draw"))
    seen = ok(ann.act(game, "pause"))["seq"]
    ok(ann.move(game, "play As c1"))
    refused(bob.act(game, "draw", after=seen), 409, "stale")
    assert ok(bob.act(game, "pause", after=seen))["paused"]


def test_two_who_accept_at_once_are_both_heard(ann, bob, cy):
    game = ann.start(bob, cy)
    seen = ok(ann.act(game, "draw"))["seq"]
    ok(bob.act(game, "draw", after=seen))
    assert ok(cy.act(game, "draw", after=seen))["result"]["reason"] == "agreed"


def test_ending_one_pause_does_not_end_the_next(game, ann, bob):
    def pause():
        ok(ann.act(game, "pause"))
        return ok(bob.act(game, "pause"))["seq"]

    seen = pause()
    ok(ann.act(game, "resume", after=seen))
    pause()
    refused(bob.act(game, "resume", after=seen), 409, "stale")


def test_leaving_a_seat_is_not_resigning_a_game_that_was_dealt_meanwhile(game, ann, bob):
    refused(bob.act(game, "resign", after=0), 409, "stale")
    ok(ann.move(game, "play As c1"))
    ok(ann.act(game, "resign", after=1))  # her own move is no news to her


def test_a_move_is_not_made_in_a_turn_that_began_when_someone_left(ann, bob, cy):
    players = (ann, bob, cy)
    game = ann.start(bob, cy, seed=SEED)
    ok(players[game["to_move"][0]].act(game, "resign"))
    second = players[(game["to_move"][0] + 1) % 3]
    move = second.look(game)["legal_moves"][-1]
    refused(second.move(game, move, after=game["seq"]), 409, "stale")

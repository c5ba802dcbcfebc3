import pytest

from tests.support.clients import ok, play_out, play_until_stuck, refused
from tests.support.tables import SEED, TO_PAYOFF


def test_each_seat_sees_its_own_hand_and_its_own_moves(game, bob):
    assert [p["hand"] for p in game["view"]["players"]] == [["2c", "8c", "9h", "As", "Ks"], None]
    assert "play As c1" in game["legal_moves"]
    his = bob.look(game)
    assert [p["hand"] for p in his["view"]["players"]] == [None, ["3d", "8d", "9d", "Jh", "6s"]]
    assert (his["to_move"], his["legal_moves"]) == ([0], [])


@pytest.mark.parametrize(
    ("moves", "status", "code"),
    [
        (["play As c1", "play 8c c1"], 422, "illegal_move"),
        ([*TO_PAYOFF, "discard 8c s1"], 422, "reveals_cards"),
        (["discard 8c s1", "play As c1"], 409, "not_your_turn"),
    ],
)
def test_a_request_is_all_or_nothing(game, ann, moves, status, code):
    refused(ann.move(game, *moves), status, code)
    assert ann.look(game) == game


def test_moves_out_of_turn_and_after_the_end_are_refused(game, ann, bob):
    refused(bob.move(game, "discard 3d s1"), 409, "not_your_turn")
    over = ok(bob.act(game, "resign"))
    assert (over["status"], over["result"]) == ("finished", {"winners": [0], "reason": "resigned"})
    assert (over["to_move"], over["deadline"]) == ([], None)
    refused(ann.move(game, "play As c1"), 409, "game_over")


def test_after_refuses_a_client_that_has_missed_a_move_or_an_undo(game, ann):
    assert ok(ann.move(game, "play As c1", after=1))["can_undo"] is True
    refused(ann.move(game, "play 2c c1", after=1), 409, "stale")
    undone = ok(ann.act(game, "undo", after=2))
    assert (undone["view"], undone["can_undo"]) == (game["view"], False)
    refused(ann.move(game, "play As c1", after=2), 409, "stale")
    assert "no event 9" in refused(ann.move(game, "play As c1", after=9), 409, "stale")


def test_a_game_can_be_seen_as_it_stood(game, ann):
    middle = ok(ann.move(game, "play As c1"))
    ok(ann.act(game, "resign"))
    assert (ann.look(game, at=1), ann.look(game, at=2)) == (game, middle)
    assert "has 3 so far" in refused(ann.get(f"/games/{game['id']}?at=4"), 422, "invalid")


def test_auto_pass_passes_for_the_seat_that_chose_it_and_no_other(ann, bob):
    game = ann.create(bob, seed=SEED, options={"rules": "family"})
    game = ok(bob.act(game, "join", auto_pass=True))
    assert "auto_pass" not in ann.look(game)["seats"][1]
    play_out(game, ann, bob)
    passes = {(e["seat"], e["by"]) for e in ann.events(game) if e["data"].get("move") == "pass"}
    assert passes == {(0, "player"), (1, "system")}


def test_auto_pass_can_be_changed_during_a_game_and_applies_at_once(ann, bob):
    game, stuck = play_until_stuck(ann.start(bob, seed=SEED, options={"rules": "family"}), ann, bob)
    seat = f"/games/{game['id']}/seat"
    assert ok(stuck.patch(seat, json={"auto_pass": False}))["seq"] == game["seq"]
    now = ok(stuck.patch(seat, json={"auto_pass": True}))
    assert (now["seats"][game["you"]]["auto_pass"], now["to_move"]) == (True, [1 - game["you"]])
    refused(stuck.patch(seat, json={}), 422, "invalid")

"""One player alone can neither fill a game's log nor hold it up."""

from games.engine import stalling
from games.engine.table import MAX_EVENTS
from tests.support.clients import ok, refused
from tests.support.tables import SEED

WEEK = 7 * 24 * 3600


def dither(player, game, times, move="play As c1"):
    for _ in range(times):
        ok(player.move(game, move))
        ok(player.act(game, "undo"))


def test_a_turn_has_a_hundred_undos_and_can_still_be_ended(game, ann, bob):
    dither(ann, game, 100)
    assert ok(ann.move(game, "play As c1"))["can_undo"] is False
    assert "100 undos" in refused(ann.act(game, "undo"), 409, "cannot_undo")
    ok(ann.move(game, "discard 8c s1"))
    ok(bob.move(game, "discard Jh s1"))
    dither(ann, game, 1, "play 2c c1")


def test_a_seat_that_has_used_up_a_games_extras_is_refused_and_the_other_is_not(
    game, ann, bob, monkeypatch
):
    monkeypatch.setattr(stalling, "EXTRAS_IN_A_GAME", 3)
    dither(ann, game, 2)
    ok(ann.act(game, "pause"))
    ok(ann.move(game, "play As c1"))
    refused(ann.act(game, "undo"), 409, "cannot_undo")
    ok(ann.move(game, "discard 8c s1"))
    for action in ("draw", "extend"):
        refused(ann.act(game, action), 409, "too_many_offers")
    ok(bob.act(game, "draw"))
    assert ok(ann.act(game, "draw"))["result"]["reason"] == "agreed"


def test_the_extras_of_a_full_table_leave_most_of_the_log_for_play():
    assert 5 * 2 * stalling.EXTRAS_IN_A_GAME < MAX_EVENTS / 2


def test_a_solitaire_has_any_number_of_undos(ann):
    dither(ann, ann.create(game="spider"), 101, "deal")


def test_one_player_cannot_keep_a_third_waiting_for_months(game, ann, bob, cy):
    ok(bob.act(game, "extend", seconds=4 * WEEK))
    three = ann.start(bob, cy, seed=SEED)
    giver = (ann, bob, cy)[three["to_move"][0] - 1]
    ok(giver.act(three, "extend", seconds=WEEK))
    assert "7 days" in refused(giver.act(three, "extend", seconds=1), 409, "cannot_extend")

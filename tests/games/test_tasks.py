"""Deadlines and bots, with a real worker and beat."""

from datetime import datetime

from tests.support.clients import ok
from tests.support.sites import wait_for
from tests.support.tables import SEED


def test_each_policy_fires_within_two_seconds_with_nobody_looking(site):
    ann, bob = site.player(), site.player()
    games = [
        ann.start(bob, seed=SEED, clock={"turn_seconds": 5, "on_timeout": policy})
        for policy in ("claim", "autoplay", "forfeit")
    ]
    # Another game's later deadline tells when those have passed, so that they are left alone.
    alarm = ann.start(bob, clock={"turn_seconds": 7})
    wait_for(lambda: ann.look(alarm)["late_seat"] is not None)

    for game in games:
        timeout = ann.events(game)[1]
        late = datetime.fromisoformat(timeout["at"]) - datetime.fromisoformat(game["deadline"])
        assert (timeout["type"], timeout["seat"]) == ("timeout", 0)
        assert 0 <= late.total_seconds() < 2
    claim, autoplay, forfeit = games
    assert ok(bob.act(claim, "claim"))["result"] == {"winners": [1], "reason": "timeout"}
    assert bob.look(autoplay)["to_move"] == [1]
    assert bob.look(forfeit)["result"] == {"winners": [1], "reason": "timeout"}


def test_one_account_plays_a_bot_to_the_end(site):
    ann = site.player()
    game = ann.start({"bot": "normal"}, seed=SEED)
    while game["status"] == "active":
        ann.play_turn(game)
        game = wait_for(lambda: (now := ann.look(game))["to_move"] != [1] and now)  # noqa: B023
    assert game["result"]["reason"] == "payoff_empty"
    assert {event["by"] for event in ann.events(game) if event["seat"] == 1} == {"bot"}


def test_bots_play_on_when_the_last_person_has_left(site):
    ann = site.player()
    game = ann.start({"bot": "easy"}, {"bot": "normal"}, options={"payoff_size": 10})
    ok(ann.act(game, "resign"))
    assert 0 not in wait_for(lambda: ann.look(game)["result"])["winners"]

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.support.clients import ok
from tests.support.tables import SEED
from tests.support.waiting import wait_for

EXPERT = {"bot": "expert"}
pytestmark = pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="needs Linux")


def thinker_of(site):
    for status in Path("/proc").glob("[0-9]*/status"):
        try:
            is_ours = f"PPid:\t{site.process.pid}\n" in status.read_text()
            if is_ours and b"thinker" in status.with_name("cmdline").read_bytes():
                return int(status.parent.name)
        except OSError:
            continue
    return None


def hand_over(player, opponent=EXPERT):
    return ok(player.move(player.start(opponent, seed=SEED), "discard 8c s1"))


def has_answered(player, game):
    return player.look(game)["to_move"] == [0]


def test_while_experts_think_without_end_everything_else_goes_on(site):
    ann, bob = site.player(), site.player()
    first = hand_over(ann)
    wait_for(lambda: has_answered(ann, first))
    thinker = thinker_of(site)
    os.kill(thinker, signal.SIGSTOP)
    with ThreadPoolExecutor(6) as asking:
        try:
            games = [hand_over(ann) for _ in range(10)]
            hints = [asking.submit(ann.get, f"/games/{first['id']}/hint") for _ in range(6)]
            timed = ann.start(bob, clock={"turn_seconds": 5, "on_timeout": "forfeit"})
            poker = bob.start(*[{"bot": "easy"}] * 2, game="spit_in_the_ocean")
            plain = hand_over(bob, {"bot": "normal"})
            ok(bob.patch("/me", json={"email": "bob@example.org"}))
            ok(bob.get(f"/games/{plain['id']}/export"))
            wait_for(lambda: has_answered(bob, plain))
            wait_for(lambda: bob.look(poker)["view"]["spit"])  # after four timers
            wait_for(lambda: ann.look(timed)["result"])
            wait_for(lambda: any(each["tries"] for each in ok(bob.get("/me/notices"))["results"]))
            assert not any(has_answered(ann, game) for game in games)
            assert not any(hint.done() for hint in hints)
        finally:
            os.kill(thinker, signal.SIGKILL)
    assert [hint.result().status_code for hint in hints] == [200] * 6
    wait_for(lambda: all(has_answered(ann, game) for game in games))


def test_a_master_takes_its_turn_in_the_process_that_thinks(site):
    ann = site.player()
    game = hand_over(ann, {"bot": "master"})
    assert game["seats"][1]["name"] == "Master bot"
    wait_for(lambda: has_answered(ann, game))
    thinker = thinker_of(site)
    os.kill(thinker, signal.SIGSTOP)
    try:
        held_up, plain = hand_over(ann, {"bot": "master"}), hand_over(ann, {"bot": "normal"})
        wait_for(lambda: has_answered(ann, plain))
        assert not has_answered(ann, held_up)
    finally:
        os.kill(thinker, signal.SIGCONT)
    wait_for(lambda: has_answered(ann, held_up))


@pytest.mark.long
def test_experts_play_poker_and_their_process_ends_with_the_site(site):
    ann = site.player()
    game = ann.start(EXPERT, EXPERT, game="spit_in_the_ocean", options={"hands": 1})

    def follow_the_hints():
        now = ann.look(game)
        if now["to_move"] == [0]:
            ok(ann.move(game, *ok(ann.get(f"/games/{game['id']}/hint"))["moves"]))
        return now["result"]

    wait_for(follow_the_hints)
    thinker = thinker_of(site)
    site.process.kill()
    site.process.wait()
    status = Path(f"/proc/{thinker}/status")
    wait_for(lambda: not status.exists() or "zombie" in status.read_text())
    site.start()

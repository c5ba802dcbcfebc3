import os
import signal

from games.bots import thinking
from tests.support.clients import ok
from tests.support.tables import SEED


def test_a_stuck_search_is_stopped_and_the_next_hint_is_the_experts_again(ann, monkeypatch):
    game = ann.start({"bot": "easy"}, seed=SEED)
    path = f"/games/{game['id']}/hint"
    experts, stuck = ok(ann.get(path)), thinking._process()
    os.kill(stuck.pid, signal.SIGSTOP)
    with monkeypatch.context() as patched:
        patched.setattr(thinking, "MOST_SECONDS", 0.05)
        simpler = ok(ann.get(path))
    assert (simpler["moves"][0] in game["legal_moves"], stuck.poll()) == (True, -signal.SIGKILL)
    assert simpler != experts == ok(ann.get(path))

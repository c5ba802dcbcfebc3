import os
import signal
from functools import partial

from games.bots import thinking
from games.engine.autoplay import choose
from tests.support.clients import ok
from tests.support.playouts import playout
from tests.support.tables import SEED, SPITE


def test_a_stuck_search_is_stopped_and_the_next_hint_is_the_masters_again(ann, monkeypatch):
    game = ann.start({"bot": "easy"}, seed=SEED)
    path = f"/games/{game['id']}/hint"
    masters, stuck = ok(ann.get(path)), thinking._process()
    os.kill(stuck.pid, signal.SIGSTOP)
    with monkeypatch.context() as patched:
        patched.setattr(thinking, "MOST_SECONDS", 0.05)
        simpler = ok(ann.get(path))
    assert (simpler["moves"][0] in game["legal_moves"], stuck.poll()) == (True, -signal.SIGKILL)
    assert simpler != masters == ok(ann.get(path))


def test_the_masters_process_is_told_all_that_the_seat_has_seen():
    tables, _, log = playout(SPITE, 0)
    master, in_its_process = SPITE.bots["master"], partial(thinking.ask, SPITE, SPITE.best_level)

    def forgetful(sight, rng):
        return master(sight._replace(events=lambda _: []), rng)

    def moves(bot, table):
        return choose(table, table.turn.seat, bot, lambda _: log).moves

    table = next(each for each in tables[150:] if moves(master, each) != moves(forgetful, each))
    assert moves(in_its_process, table) == moves(master, table)

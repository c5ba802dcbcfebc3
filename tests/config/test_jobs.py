from threading import Event

import pytest

from config import jobs


def test_a_countdown_that_ends_as_the_worker_stops_is_dropped_quietly(monkeypatch):
    monkeypatch.setattr(jobs, "stopping", Event())
    pool, ran = jobs.Pool(limit=1), []
    pool.start()
    pool.stop()
    with pytest.raises(RuntimeError):
        pool.apply_async(ran.append, [1])
    jobs.stopping.set()
    pool.apply_async(ran.append, [1])
    assert ran == []

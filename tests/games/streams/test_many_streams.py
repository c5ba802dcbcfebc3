import resource
import shutil
import signal
import socket
from contextlib import ExitStack
from pathlib import Path

import psycopg
import pytest

from bench.rig.processes import Redis
from config.celery import app
from tests.support import services
from tests.support.clients import ok
from tests.support.sites import running_site
from tests.support.streams import stream, take
from tests.support.tables import SEED, TO_PAYOFF
from tests.support.waiting import wait_for

pytestmark = pytest.mark.long

STREAMS = 2000


@pytest.fixture
def site(tmp_path):
    with running_site(tmp_path, settings={"CARDPOST_RATE_LIMITS": "off"}) as site:
        yield site


def open_stream(site, game):
    line = socket.create_connection(("127.0.0.1", site.port), timeout=60)
    line.sendall(f"GET /api/v1/games/{game['id']}/stream HTTP/1.1\r\nHost: a\r\n\r\n".encode())
    return line


def read_until(line, wanted):
    heard = b""
    while wanted not in heard:
        chunk = line.recv(65536)
        assert chunk, heard
        assert heard.count(b"keep-alive") < 12, heard
        heard += chunk


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="needs Linux, to count threads")
def test_two_thousand_streams_take_few_threads_and_moves_are_still_answered(site):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, STREAMS * 2), hard))
    ann, bob = site.player(), site.player()
    # With a clock, a slow machine's queue of streams would be an outage, and so an event.
    games = [ann.start(bob, seed=SEED, visibility="public", clock=None) for _ in range(20)]
    process = Path(f"/proc/{site.process.pid}")
    with ExitStack() as open_now:
        lines = [
            open_now.enter_context(open_stream(site, game)) for game in games * (STREAMS // 20)
        ]
        for line in lines:
            read_until(line, b"id: 1\n")
        for game in games:
            ok(ann.move(game, "play As c1"))
        for line in lines:
            read_until(line, b"id: 2\n")
        jobs = app.conf.worker_concurrency  # each may have a thread and a connection
        assert len(list(process.glob("task/*"))) <= 14 + jobs
        if url := site.environment["DATABASE_URL"]:
            with psycopg.connect(url) as database:
                count = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
                assert database.execute(count).fetchone()[0] <= 8 + jobs
    wait_for(lambda: len(list(process.glob("fd/*"))) < 100)


@pytest.mark.needs_services
@pytest.mark.skipif(not shutil.which("redis-server"), reason="needs redis-server")
def test_streams_hear_other_processes_and_outlive_a_restart_of_redis(tmp_path_factory):
    folder = tmp_path_factory.mktemp
    redis = Redis(folder("redis"))
    url = redis.url
    with ExitStack() as running:
        redis.start()
        running.callback(redis.stop)
        redis.wait_until_ready()
        one = running.enter_context(running_site(folder("one"), services.POSTGRES, url))
        two = running.enter_context(running_site(folder("two"), "", url, settings=one.environment))
        ann = one.player()
        game = ann.start({"bot": "easy"}, seed=SEED)
        elsewhere = two.client().sign_in(ann.name)
        # The timeout is shorter than a keep-alive takes, so only a nudge can satisfy it.
        with stream(elsewhere, f"/games/{game['id']}/stream", timeout=9) as messages:
            take(messages, 1)
            ok(ann.move(game, *TO_PAYOFF))
            take(messages, 4)
            redis.stop(signal.SIGKILL)
            ok(ann.move(game, "discard 8c s1"))
            redis.start()
            assert [event["by"] for event in take(messages, 1)] == ["player"]
            wait_for(lambda: ann.look(game)["to_move"] == [0])
            assert take(messages, 1)[0]["by"] == "bot"
            assert len(one.output.splitlines()) < 15

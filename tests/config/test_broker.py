"""A real site, whose Redis goes silent, is demoted or speaks TLS."""

import shutil
import subprocess
import sys

import pytest

from bench.rig.processes import Redis, free_port, plain_environment
from bench.rig.sites import rig
from tests.support.certificates import Certificates
from tests.support.clients import ok
from tests.support.relay import running_relay
from tests.support.sites import cardpost, running_site
from tests.support.tables import SEED
from tests.support.waiting import wait_for

pytestmark = [
    pytest.mark.needs_services,  # it starts its own, but once in a run is enough
    pytest.mark.skipif(not shutil.which("redis-server"), reason="needs redis-server on the PATH"),
]


@pytest.fixture
def here():
    with rig() as here:
        yield here


def expect_a_bots_turn(player):
    game = ok(player.move(player.start({"bot": "easy"}, seed=SEED), "discard 8c s1"))
    wait_for(lambda: player.look(game)["seq"] > game["seq"], 40, every=0.1)


def is_hearing(redis):
    return bool(redis.ask("PUBSUB CHANNELS"))


@pytest.mark.parametrize("fault", ["demoted", "silent"])
@pytest.mark.long
def test_after_a_failover_tasks_and_streams_find_the_new_primary(tmp_path, here, fault):
    old, new = (here.run(Redis(here.folder)) for _ in range(2))
    with (
        running_relay(old.port) as relay,
        running_site(tmp_path, "", f"redis://127.0.0.1:{relay.port}") as site,
    ):
        ann = site.player()
        expect_a_bots_turn(ann)
        with ann.stream("GET", "/me/stream"):
            wait_for(lambda: is_hearing(old))
            relay.target = new.port
            if fault == "demoted":
                old.ask("REPLICAOF", "127.0.0.1", str(free_port()))  # it is cut off, too
            else:
                relay.go_silent()
                relay.come_back()
            expect_a_bots_turn(ann)
            wait_for(lambda: is_hearing(new))


@pytest.mark.long
def test_tls_is_verified_by_tasks_too_and_a_urls_options_are_taken(tmp_path, here):
    trusted, port = Certificates(here.folder), free_port()
    pem = str(trusted.server)
    tls = ["--tls-port", str(port), "--tls-cert-file", pem, "--tls-key-file", pem]
    redis = here.run(Redis(here.folder, *tls, "--tls-auth-clients", "no"))
    url = f"rediss://127.0.0.1:{port}"

    send = "from common import tasks; tasks.start('turns.sweep')"
    unverified = cardpost(
        "shell",
        "-c",
        send,
        REDIS_URL=url,
        DATABASE_URL="sqlite:///:memory:",
        CARDPOST_SECRET_KEY="a key",
    )
    assert ("CERTIFICATE_VERIFY_FAILED" in unverified.stderr, redis.ask("KEYS *")) == (True, [])

    options = f"db=3&ssl_ca_certs={trusted.ca}&ssl_cert_reqs=CERT_REQUIRED&socket_timeout=9"
    with running_site(tmp_path, "", f"{url}?{options}") as site:
        expect_a_bots_turn(site.player())
    assert list(redis.ask("INFO", "keyspace")) == ["db3"]


def test_serve_ends_if_its_worker_does(tmp_path):
    script = (
        "from celery.worker import WorkController; WorkController.start = lambda _: None;"
        "from config.cli import main; main()"
    )
    command = [sys.executable, "-c", script, "serve", "--port", "0", "--data", tmp_path]
    done = subprocess.run(
        command, capture_output=True, text=True, timeout=60, env=plain_environment()
    )
    assert (done.returncode, "The worker ended by itself" in done.stderr) == (1, True), done.stderr

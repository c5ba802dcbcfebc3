"""Mail and push from a real worker, and what happens when a channel or Redis hangs."""

import shutil
import signal
import subprocess
from datetime import UTC, datetime

import pytest

from bench.rig.processes import free_port
from tests.support.clients import ok
from tests.support.mailbox import link_in, text_of
from tests.support.pushbox import signed_claims
from tests.support.sites import is_open, running_site
from tests.support.tables import SEED
from tests.support.waiting import wait_for


def with_notices(folder, mailbox, **how):
    settings = {
        "EMAIL_URL": mailbox.url,
        "CARDPOST_NOTICE_DELAY": "0",
        "CARDPOST_PRIVATE_WEBHOOKS": "on",
    }
    return running_site(folder, settings=settings, **how)


def reachable(site, mailbox, name):
    player, address = site.player(name), f"{name}@example.org"
    ok(player.patch("/me", json={"email": address}))
    assert player.post(link_in(mailbox.wait(address, "Confirm"))).status_code == 200
    return player


@pytest.mark.services
def test_mail_and_push_arrive_and_a_hanging_mail_server_holds_up_nothing_else(
    tmp_path, mailbox, pushbox
):
    with with_notices(tmp_path, mailbox) as site:
        ann, bob = site.player("ann"), reachable(site, mailbox, "bob")
        ok(bob.post("/me/devices", json=pushbox.subscription()), 201)
        ok(bob.patch("/me/preferences", json={"email": ["your_turn"], "push": ["your_turn"]}))
        game = ann.start(bob, seed=SEED)
        ok(ann.move(game, "discard 8c s1"))

        mail = mailbox.wait("bob@example.org", "Your turn against ann")
        (push,) = wait_for(lambda: pushbox.messages)
        assert link_in(mail) == push["url"] == f"{site.url}/games/{game['id']}"
        assert all("8 of clubs" in text for text in (text_of(mail), push["body"]))
        headers = pushbox.requests[0][0]
        claims = signed_claims(headers["Authorization"], ok(bob.get("/site"))["push_key"])
        assert (claims["aud"], headers["Content-Encoding"]) == (pushbox.origin, "aes128gcm")

        mailbox.hangs, attempts = True, mailbox.attempts
        short = ann.start(bob, seed=SEED, clock={"turn_seconds": 5})
        for _ in range(8):  # more than a worker has threads
            ok(ann.move(ann.start(bob, seed=SEED), "discard 8c s1"))
        wait_for(lambda: len(pushbox.requests) == 9 and ann.look(short)["late_seat"] == 0)
        timed_out = datetime.fromisoformat(ann.events(short)[1]["at"])
        assert (timed_out - datetime.fromisoformat(short["deadline"])).total_seconds() < 2
        assert mailbox.attempts - attempts == 2
        mailbox.hangs = False
        wait_for(lambda: len({m["Message-ID"] for m in mailbox.to("bob@example.org", "Your")}) == 9)


@pytest.mark.skipif(not shutil.which("redis-server"), reason="needs redis-server on the PATH")
@pytest.mark.long
@pytest.mark.services
def test_with_redis_frozen_moves_go_on_and_afterwards_nothing_is_lost(tmp_path, mailbox):
    port = free_port()
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.DEVNULL) as redis:
        try:
            wait_for(lambda: is_open(port))
            with with_notices(tmp_path, mailbox, redis=f"redis://127.0.0.1:{port}") as site:
                ann, bob = site.player("ann"), reachable(site, mailbox, "bob")
                terms = {"turn_seconds": 12, "on_timeout": "forfeit"}
                game, short = ann.start(bob, seed=SEED), ann.start(bob, seed=SEED, clock=terms)
                redis.send_signal(signal.SIGSTOP)
                ok(ann.move(game, "discard 8c s1"))
                wait_for(lambda: datetime.now(UTC) > datetime.fromisoformat(short["deadline"]))
                assert mailbox.to("bob@example.org", "Your turn") == []
                redis.send_signal(signal.SIGCONT)
                mailbox.wait("bob@example.org", "Your turn")
                wait_for(lambda: ann.look(short)["seq"] > 1)
                assert [event["type"] for event in ann.events(short)][:2] == ["started", "outage"]
        finally:
            redis.kill()

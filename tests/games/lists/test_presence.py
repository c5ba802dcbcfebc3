from datetime import timedelta

import pytest

from tests.support.clients import ok
from tests.support.streams import stream, take
from tests.support.waiting import wait_for

AWHILE = timedelta(seconds=21)


def listed(client):
    return {game["id"] for game in ok(client.get("/lobby"))["results"]}


def test_a_live_game_is_listed_only_while_its_host_is_there(frozen, ann, bob, cy):
    ok(cy.patch("/me", json={"bot": True}))
    live, by_a_bot = (each.create({"invite": "anyone"}, game="speed") for each in (ann, cy))
    always = {ann.create({"invite": "anyone"})["id"], by_a_bot["id"]}
    assert listed(bob) == {live["id"], *always}
    frozen.shift(AWHILE)
    bob.look(live), ann.head(f"/games/{live['id']}")
    assert listed(bob) == always
    ann.look(live)
    assert listed(bob) == {live["id"], *always}


@pytest.mark.long
def test_an_open_stream_keeps_it_listed(site):
    ann, bob = site.player(), site.player()
    watched, left = (ann.create({"invite": "anyone"}, game="speed")["id"] for _ in range(2))
    with stream(ann, f"/games/{watched}/stream?game=true") as messages:
        take(messages, 1)
        wait_for(lambda: left not in listed(bob), every=1)
        assert watched in listed(bob)

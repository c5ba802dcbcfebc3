import pytest

from tests.support.clients import ok
from tests.support.tables import SEED


def ids(client, **query):
    page = ok(client.get("/games", params=query))
    found = page["results"]
    while page["next"]:
        page = ok(client.get(page["next"]))
        found += page["results"]
    return [game["id"] for game in found]


@pytest.mark.parametrize("limit", [1, 2, 50])
def test_my_games_come_newest_first_or_most_urgent_first(ann, bob, cy, limit):
    invitation = cy.create(ann)["id"]
    slow, quick, unclocked = (
        ann.start(bob, seed=SEED, clock=clock)["id"]
        for clock in ({"turn_seconds": 900}, {"turn_seconds": 60}, None)
    )
    theirs = bob.start(ann, seed=SEED)["id"]
    bob.create(cy)
    assert ids(ann, limit=limit) == [theirs, unclocked, quick, slow, invitation]
    assert ids(ann, limit=limit, waiting_on_me=True) == [quick, slow, invitation, unclocked]
    assert ids(ann, limit=limit, waiting_on_me=False) == [theirs]


def test_games_can_be_filtered(game, ann, cy):
    waiting = ann.create(cy)
    assert ids(ann, status="waiting") == ids(ann, opponent="CY") == [waiting["id"]]
    assert ids(ann, status="active", game="spite_and_malice") == [game["id"]]
    assert ids(ann, opponent="stranger") == []

import pytest

from tests.support.clients import ok, refused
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


def test_an_opponent_is_found_by_any_part_of_a_name_wherever_the_game_is_from(
    game, ann, bob, new_client
):
    zoe = new_client().sign_up("Zoë.Østby")
    here, bot = ann.create(zoe)["id"], ann.create({"bot": "easy"})["id"]
    tags = '[Game "spite_and_malice"] [Player1 "Annie"] [Player2 "ZOË.ØSTBY"] [You "P1"] [Seed "a"]'
    brought = ok(ann.post("/imports", content=f"{tags} P1: resign"), 201)["id"]
    bob.delete("/me")
    for part in ("zoe", "OË.", "ostb"):
        assert set(ids(ann, opponent_contains=part)) == {here, brought}
    assert set(ids(ann, opponent="zoë.østby")) == {here, brought}
    assert ids(ann, opponent="former player") == ids(ann, opponent_contains="FORM") == [game["id"]]
    assert ids(ann, opponent_contains="bot") == [bot]
    pair = ann.create({"bot": "easy"}, {"bot": "easy"})["id"]
    assert (ids(ann, opponent_contains="bot 2"), ids(ann, opponent="Easy bot 3")) == ([pair], [])
    assert ids(ann, opponent="zoe") == ids(ann, opponent_contains="ann") == []


@pytest.mark.parametrize("time", ["1803081600000", "1803081600", "2027-01-31-05:00", "2027"])
def test_what_is_no_day_or_time_is_not_read_as_one(ann, time):
    assert "Must be a day like" in refused(ann.get(f"/games?since={time}"), 422, "invalid")


def test_a_filter_with_two_values_is_refused(game, ann):
    for path in ("/games", "/me/export"):
        answer = ann.get(f"{path}?status=active&status=finished")
        assert 'both "active" and "finished"' in refused(answer, 422, "invalid")
    refused(ann.get(f"/games/{game['id']}/stream?after=0&after=1"), 422, "invalid")
    assert ids(ann, status=["active", "active"]) == [game["id"]]


def test_a_route_that_takes_no_parameters_ignores_any(ann):
    for path in ("/me", "/me/statistics", "/me/preferences", "/me/vacation", "/catalog"):
        assert ok(ann.get(f"{path}?_=123")) == ok(ann.get(path))

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from games.log import idempotency
from tests.support.clients import ok, refused


def test_a_repeat_takes_no_effect_and_gives_the_game_as_it_now_stands(game, ann):
    ok(ann.move(game, "play As c1", after=1, key="k"))
    now = ok(ann.move(game, "play 2c c1"))
    body = '{"after":1,  "moves":["play As c1"]}'
    again = ann.post(f"/games/{game['id']}/moves/", content=body, headers={"Idempotency-Key": "k"})
    assert ok(again) == now


def test_a_repeated_creation_makes_one_game(ann):
    body = {"game": "spite_and_malice", "opponents": [{"invite": "link"}]}
    first, second = (ann.post("/games", json=body, headers={"Idempotency-Key": "k"}) for _ in "12")
    assert ok(first, 201) == ok(second, 201)
    assert len(ok(ann.get("/games"))["results"]) == 1


def test_a_key_is_for_one_request_of_one_account(game, ann, bob):
    ok(ann.move(game, "play As c1", key="k"))
    refused(ann.move(game, "play 2c c1", key="k"), 422, "idempotency_key_reused")
    refused(ann.act(game, "undo", key="k"), 422, "idempotency_key_reused")
    assert ok(bob.act(game, "resign", key="k")) == ok(bob.act(game, "resign", key="k"))


def test_giving_up_a_seat_can_be_repeated(ann, bob, cy):
    game = ann.create({"invite": "link"}, cy)
    code = game["seats"][1]["invite_code"]
    ok(bob.act(game, "join", code=code))
    assert ok(bob.act(game, "resign", key="k")) == ok(bob.act(game, "resign", key="k"))
    ok(cy.act(game, "join"))
    ok(bob.act(game, "join", code=code))
    assert ok(bob.act(game, "resign", key="k"))["status"] == "active"


def test_a_refused_request_does_not_use_up_its_key(game, ann):
    refused(ann.move(game, "play 8c c1", key="k"), 422, "illegal_move")
    assert ok(ann.move(game, "play As c1", key="k"))["seq"] == 2


@pytest.mark.parametrize(("days", "status"), [(29.9, 200), (30.1, 422)])
def test_keys_last_thirty_days(game, ann, days, status):
    ok(ann.move(game, "play As c1", key="k"))
    with time_machine.travel(timezone.now() + timedelta(days=days)):
        idempotency.prune()
    assert ann.move(game, "play As c1", key="k").status_code == status


def test_a_key_has_a_limit(game, ann):
    assert "1 to 255" in refused(ann.move(game, "play As c1", key="k" * 256), 422, "invalid")

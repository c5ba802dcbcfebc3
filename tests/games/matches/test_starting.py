from unittest.mock import Mock

import pytest
from django.db import OperationalError

from games.matches import starting
from games.matches.models import Match
from games.models import Game
from tests.support.clients import ok, refused
from tests.support.matches import begin, column, current, look, lose, offer, state

TERMS = {"game": "spite_and_malice", "opponents": [{"bot": "easy"}]}


def series(player, game, until=None):
    return player.post(f"/games/{game['id']}/series", json={"until": until})


@pytest.fixture
def played(ann, bob):
    """Ann wins, and then twice bob, each time in another seat."""
    games = [ok(bob.act(ann.start(bob), "resign"))]
    for asker, other in ((bob, ann), (ann, bob)):
        again = ok(asker.act(games[-1], "rematch"))
        ok(other.act(again, "join"))
        games.append(ok(ann.act(again, "resign")))
    return games


@pytest.mark.parametrize(
    ("more", "field"),
    [
        ({"until": {"wins": 0}}, "until.wins"),
        ({"until": {"wins": 101}}, "until.wins"),
        ({"until": {"points": 100_001}}, "until.points"),
        ({"until": {"games": 101}}, "until.games"),
        ({"until": {"games": "3"}}, "until.games"),
        ({"until": {"rounds": 3}}, "until"),
        ({"until": {"wins": 2, "points": 50}}, "until"),
        ({"until": {}}, "until"),
        ({"until": 3}, "until"),
        ({"options": {"payoff_size": 99}}, "options.payoff_size"),
        ({"game": "spider", "opponents": []}, "opponents"),
    ],
)
def test_bad_terms_are_refused_by_field_and_make_nothing(ann, more, field):
    response = ann.post("/matches", json=TERMS | more)
    refused(response, 422, "invalid")
    assert [error["field"] for error in response.json()["errors"]] == [field]
    assert not Game.objects.exists()


def test_a_repeated_key_makes_one_match(ann):
    first, again = (
        ok(ann.post("/matches", json=TERMS, headers={"Idempotency-Key": "k"}), 201) for _ in "ab"
    )
    assert (again, Match.objects.count(), Game.objects.count()) == (first, 1, 1)


def test_a_link_shows_a_private_match_and_seats_a_guest(ann, gran, cy):
    match = offer(ann, {"invite": "link"}, until={"wins": 2})
    game, path = current(ann, match), f"/matches/{match['id']}"
    code = ann.look(game)["seats"][1]["invite_code"]
    refused(gran.get(path), 404, "not_found")
    assert ok(gran.get(path, params={"code": code}))["status"] == "waiting"
    ok(gran.act(game, "join", code=code))
    assert state(lose(match, gran)) == ("active", [1, 0], [])
    refused(cy.get(path, params={"code": code}), 404, "not_found")


def test_declining_or_cancelling_the_first_game_cancels_the_match(ann, bob):
    for player, action in ((bob, "decline"), (ann, "cancel")):
        match = offer(ann, bob)
        ok(player.act(current(bob, match), action))
        assert state(look(ann, match)) == ("cancelled", [0, 0], [])


def test_my_matches_and_their_games_are_listed(ann, bob, cy):
    over, running = lose(begin(ann, bob, until={"wins": 2}), bob, bob), begin(ann, cy)
    assert ok(ann.get("/matches"))["results"] == [running, look(ann, over)]
    assert ok(bob.get("/matches?status=finished"))["results"] == [over]
    games = ok(ann.get("/games", params={"match": over["id"]}))["results"]
    assert [game["id"] for game in games] == over["games"][::-1]


def test_a_series_counts_the_earlier_rematches_whatever_the_seats_were(played, ann, bob):
    match = ok(series(bob, played[-1], {"wins": 3}), 201)
    assert (column(match, "name"), column(match, "wins")) == (["bob", "ann"], [2, 1])
    assert match["games"][:-1] == [game["id"] for game in played]
    assert ann.look(played[0])["match"] is None  # she has not agreed yet
    ok(ann.act(played[-1], "rematch"))
    assert [ann.look(game)["match"] for game in played] == [match["id"]] * 3
    assert state(lose(match, ann)) == ("finished", [3, 1], [0])


def test_a_series_begins_though_the_database_is_away_as_its_games_are_labelled(
    played, ann, bob, monkeypatch, caplog
):
    match = ok(series(bob, played[-1], {"wins": 4}), 201)
    with monkeypatch.context() as patch:
        patch.setattr(starting, "label_games", Mock(side_effect=OperationalError("read-only")))
        ok(ann.act(played[-1], "rematch"))
    assert [record.levelname for record in caplog.records] == ["WARNING"]
    lose(match, ann)
    assert [ann.look(game)["match"] for game in played] == [match["id"]] * 3


def test_a_declined_series_leaves_its_games_free_for_another(played, ann, bob):
    match = ok(series(bob, played[-1]), 201)
    refused(series(ann, played[-1]), 409, "cannot_rematch")
    ok(ann.act(current(ann, match), "decline"))
    assert column(ok(series(ann, played[-1]), 201), "wins") == [1, 2]


def test_a_series_that_is_decided_already_is_refused(played, ann):
    response = series(ann, played[-1], {"wins": 2})
    assert response.json()["errors"][0]["field"] == "until"
    assert ann.look(played[-1])["rematch"] is None


def test_no_game_counts_in_two_matches(ann, bob):
    over = lose(begin(ann, bob, until={"wins": 1}), bob)
    assert column(ok(series(ann, {"id": over["games"][0]}), 201), "wins") == [0, 0]

"""Hints, and the review of a finished game."""

from tests.support.clients import ok, refused
from tests.support.tables import MASTERS_OPENING, SEED, TO_PAYOFF


def hint(player, game):
    return player.get(f"/games/{game['id']}/hint")


def review(player, game):
    return player.get(f"/games/{game['id']}/review")


def test_a_hint_is_repeatable_can_be_sent_as_it_is_and_marks_the_game_once(ann):
    # Under a house rule the hint is the expert's, which goes for the pay-off card of this deal.
    game = ann.start({"bot": "easy"}, seed=SEED, options={"keep_wilds": True})
    assert (game["hints"], game["assisted"]) == (True, False)
    given = ok(hint(ann, game))
    assert ok(hint(ann, game)) == given
    assert (given["moves"], given["seq"]) == (TO_PAYOFF, 2)
    assert ok(ann.move(game, *given["moves"], after=given["seq"]))["assisted"] is True
    ok(hint(ann, game))
    assert [event["type"] for event in ann.events(game)].count("hint") == 1


def test_under_a_preset_the_hint_is_the_masters(ann):
    assert ok(hint(ann, ann.start({"bot": "easy"}, seed=SEED)))["moves"] == MASTERS_OPENING


def test_a_hint_leaves_undo_and_an_older_seq_good(ann):
    game = ok(ann.move(ann.start({"bot": "easy"}, seed=SEED), "play As c1"))
    ok(hint(ann, game))
    ok(ann.act(game, "undo", after=game["seq"]))


def test_an_assisted_game_is_kept_apart_and_stays_so_in_every_file(ann, bob):
    game = ann.create(game="spider")
    ok(hint(ann, game))
    ok(ann.act(game, "resign"))
    records = ok(ann.get("/me/statistics"))
    assert [records[kind]["total"]["played"] for kind in ("regular", "assisted")] == [0, 1]
    for player, format in ((ann, "text"), (bob, "json")):
        file = ann.get(f"/games/{game['id']}/export", params={"format": format}).content
        assert ok(player.post("/imports", content=file), 201)["assisted"] is True


def test_between_people_there_are_hints_only_if_the_game_was_made_so(game, ann, bob):
    refused(hint(ann, game), 409, "no_hints")
    assert (game["hints"], ann.look(game)["assisted"]) == (False, False)
    taught = ann.create(bob, seed=SEED, hints=True)
    assert bob.look(taught)["hints"] is True  # so he knows before he joins
    refused(hint(ann, taught), 409, "not_started")
    ok(bob.act(taught, "join"))
    refused(hint(bob, taught), 409, "not_your_turn")
    ok(hint(ann, taught))
    assert bob.events(taught)[-1]["text"] == "ann took a hint, so the game counts as assisted."
    ok(bob.act(taught, "resign"))
    refused(hint(ann, taught), 409, "game_over")
    assert ok(ann.act(taught, "rematch"))["hints"] is True


def test_a_live_game_has_no_hints(ann):
    game = ann.start({"bot": "easy"}, game="speed", hints=True)
    assert game["hints"] is False
    refused(hint(ann, game), 409, "no_hints")


def test_the_review_gives_each_missed_payoff_card_with_its_line(game, ann, bob):
    ok(ann.move(game, "play As c1", "discard 8c s1"))
    refused(review(bob, game), 409, "no_review")
    ok(bob.move(game, "discard Jh s1"))
    ok(ann.act(game, "resign"))
    first, second = ok(review(bob, game))["results"]
    assert first == {
        "seq": 1,
        "seat": 0,
        "turn": 1,
        "moves": TO_PAYOFF,
        "reason": "The pay-off card, the 4 of hearts, could have been played.",
    }
    assert (second["seq"], second["seat"], second["moves"]) == (3, 1, ["play payoff c1"])


def test_a_card_that_was_played_in_the_end_is_no_miss_nor_is_one_left_by_resigning(game, ann):
    ok(ann.move(game, "play Ks c1"))
    ok(ann.act(game, "undo"))
    ok(ann.move(game, *TO_PAYOFF))
    ok(ann.act(game, "resign"))
    assert ok(review(ann, game))["results"] == []


def test_only_spite_and_malice_has_a_review(ann):
    game = ok(ann.act(ann.create(game="spider"), "resign"))
    assert refused(review(ann, game), 409, "no_review") == "Spider has no review."


def test_neither_head_nor_another_site_with_the_players_cookie_causes_a_hint(ann):
    game = ann.create(game="spider")
    assert ann.head(f"/games/{game['id']}/hint").status_code == 405
    del ann.open_session().headers["Authorization"]
    token = ann.headers.pop("X-CSRFToken")
    refused(hint(ann, game), 403, "csrf_failed")
    assert ann.look(game)["assisted"] is False
    ann.headers["X-CSRFToken"] = token
    ok(hint(ann, game))

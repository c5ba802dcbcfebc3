from games.catalog.spider.options import pack
from tests.support.clients import ok, refused


def test_a_given_layout_marks_the_game_and_is_hidden_until_it_ends(ann):
    game = ann.create(game="spider", options={"layout": pack(1)}, visibility="public")
    started = ann.events(game)[0]["data"]
    listed = ok(ann.get("/games"))["results"][0]
    for shown in (game, listed, started):
        assert (shown["seeded"], shown["options"]["layout"]) == (True, None)
    assert ok(ann.act(game, "resign"))["options"]["layout"] == list(pack(1))
    assert ann.events(game)[0]["data"]["options"]["layout"] == list(pack(1))


def test_a_finished_games_seed_gives_the_same_deal_again(ann):
    game = ann.create(game="spider")
    ok(ann.act(game, "resign"))
    again = ann.create(game="spider", seed=ok(ann.get(f"/games/{game['id']}/export"))["seed"])
    assert (again["view"], game["seeded"], again["seeded"]) == (game["view"], False, True)


def test_a_solitaire_has_no_clock_and_no_opponent(ann):
    for terms, cause in [
        ({"clock": {"turn_seconds": 60}}, "cannot have a clock"),
        ({"opponents": [{"bot": "easy"}]}, "Spider is for 1 player, not 2."),
    ]:
        assert cause in refused(
            ann.post("/games", json={"game": "spider", **terms}), 422, "invalid"
        )

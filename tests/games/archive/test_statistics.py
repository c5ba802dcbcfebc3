from tests.support.clients import ok
from tests.support.tables import SEED


def statistics(player):
    return ok(player.get("/me/statistics"))


def scores(records, key):
    return [(each[key], each["won"], each["drawn"], each["lost"]) for each in records]


def test_a_record_is_by_game_and_opponent_with_its_streaks(frozen, ann, bob, cy):
    for loser, rival in [(bob, bob), (bob, bob), (cy, cy), (ann, bob), (ann, cy)]:
        ok(loser.act(ann.start(rival), "resign"))
        frozen.shift(1)
    ok(ann.act(ann.start(bob, game="speed"), "resign"))  # before the deal, so it does not count
    ann.start(bob)
    regular = statistics(ann)["regular"]
    assert scores(regular["by_game"], "game") == [("spite_and_malice", 3, 0, 2)]
    assert scores(regular["by_opponent"], "name") == [("bob", 2, 0, 1), ("cy", 1, 0, 1)]
    assert regular["total"]["streak"] == {"outcome": "lost", "length": 2}
    assert regular["total"]["longest_winning_streak"] == 3


def test_turn_lengths_come_from_the_log(frozen, ann, bob):
    game = ann.start(bob, seed=SEED)
    for player, seconds in [(ann, 10), (bob, 500), (ann, 30)]:
        frozen.shift(seconds)
        player.play_turn(game)
    for player in (ann, bob):
        ok(player.act(game, "draw"))
    total = statistics(ann)["seeded"]["total"]
    assert [
        total[each] for each in ("drawn", "turns", "mean_turn_seconds", "longest_turn_seconds")
    ] == [1, 2, 20, 30]


def test_seeded_assisted_and_imported_games_are_kept_apart(game, ann, bob):
    spider = ok(ann.move(ann.create(game="spider"), "deal"))
    ok(ann.act(spider, "undo"))
    for each in (game, spider):
        ok(ann.act(each, "resign"))
    ok(ann.post("/imports", content=ann.get(f"/games/{game['id']}/export").content), 201)
    played = [
        {kind: book["total"]["played"] for kind, book in statistics(each).items()}
        for each in (ann, bob)
    ]
    assert played == [
        {"regular": 0, "seeded": 1, "assisted": 1, "imported": 1},
        {"regular": 0, "seeded": 1, "assisted": 0, "imported": 0},
    ]

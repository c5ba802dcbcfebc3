import os
import signal
from concurrent.futures import ThreadPoolExecutor

from accounts.models import User
from games.bots import thinking
from games.daily.models import Try
from games.log import store
from games.members import merging
from tests.support.clients import ok, refused
from tests.support.daily import (
    SPITE,
    begin,
    give_up,
    let_the_expert_move,
    play_spider,
    ranking,
    today,
    win,
)
from tests.support.post import DAY, HOUR, MINUTE
from tests.support.waiting import wait_for


def test_i_have_one_try_a_day_however_it_ends(ann, frozen):
    game = begin(ann)
    assert ok(ann.post("/daily/spider")) == ann.look(game)
    ok(ann.act(game, "resign"))
    again = ann.post("/daily/spider")
    assert (ok(again)["id"], again.json()["status"]) == (game["id"], "finished")
    assert again.headers["Location"] == f"/api/v1/games/{game['id']}"
    for action in ("rematch", "series"):
        assert "one try" in refused(ann.act(game, action), 409, "cannot_rematch")
    frozen.shift(DAY)
    assert ok(ann.post("/daily/spider"), 201)["daily"] == "2027-03-09"


def test_a_request_that_is_repeated_across_midnight_starts_no_second_game(ann, frozen):
    key = {"Idempotency-Key": "once"}
    game = ok(ann.post("/daily/spider", headers=key), 201)
    frozen.shift(DAY)
    assert ok(ann.post("/daily/spider", headers=key))["id"] == game["id"]


def test_requests_at_once_make_one_game_and_the_expert_answers_in_it(site):
    ann, bob = site.player(), site.player()
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda player: player.post(f"/daily/{SPITE}"), [ann, bob] * 4))
    assert sorted(each.status_code for each in answers) == [200] * 6 + [201] * 2
    assert len({each.json()["id"] for each in answers}) == 2
    assert len({each.json()["commitment"] for each in answers}) == 1
    (game,) = ok(ann.get("/games"))["results"]
    for _ in range(2):
        wait_for(lambda: ann.look(game)["to_move"] == [0])
        ann.play_turn(game)


def experts_moves(player, game):
    return [each["data"]["move"] for each in player.events(game) if each["by"] == "bot"]


def test_the_expert_answers_a_position_alike_whatever_led_to_it(ann, bob, frozen):
    hers = begin(ann, SPITE)
    frozen.shift(HOUR)
    his, undone = begin(bob, SPITE), 0
    for _ in range(8):
        while moves := ann.look(hers)["legal_moves"]:
            ok(ann.move(hers, moves[0]))
            if ok(bob.move(his, moves[0]))["can_undo"]:
                ok(bob.act(his, "undo")), ok(bob.move(his, moves[0]))
                undone += 1
        let_the_expert_move(hers), frozen.shift(MINUTE), let_the_expert_move(his)
    assert bob.look(his)["seq"] - ann.look(hers)["seq"] == 2 * undone > 0
    assert experts_moves(ann, hers) == experts_moves(bob, his) != []


def test_no_simpler_bot_answers_for_an_expert_that_takes_too_long(ann, bob, monkeypatch):
    hers, his = (ok(each.move(begin(each, SPITE), "discard 3d s1")) for each in (ann, bob))
    let_the_expert_move(hers)
    os.kill(thinking._process().pid, signal.SIGSTOP)
    with monkeypatch.context() as patched:
        patched.setattr(thinking, "MOST_SECONDS", 0.05)
        let_the_expert_move(his)
    assert experts_moves(bob, his) == []
    assert store.load(his["id"]).wake_at
    let_the_expert_move(his)
    assert experts_moves(bob, his) == experts_moves(ann, hers) != []


def test_there_are_no_hints(ann):
    for game in (begin(ann), begin(ann, SPITE)):
        said = refused(ann.get(f"/games/{game['id']}/hint"), 409, "no_hints")
        assert said == "The deal of the day has no hints."


def test_an_undo_in_spider_stops_at_a_move_that_showed_a_card(ann):
    game = begin(ann)
    for showing in ("move c5 c4 1", "deal"):
        assert not ok(ann.move(game, showing))["can_undo"]
        assert "showed you a card" in refused(ann.act(game, "undo"), 409, "cannot_undo")
    play_spider(game, until=lambda table: not table.undo_would_assist)
    assert ann.look(game)["can_undo"]
    undone = ok(ann.act(game, "undo"))
    assert (undone["assisted"], undone["can_undo"]) == (False, False)
    refused(ann.act(game, "undo"), 409, "cannot_undo")


def test_a_try_that_ends_after_the_close_has_no_result(ann, bob, frozen):
    hers, his = begin(ann), begin(bob)
    frozen.shift(12 * HOUR.total_seconds() - 0.001)
    play_spider(hers), frozen.shift(0.001), play_spider(his)
    late = ranking(bob)
    assert (late["ranked"], late["my_place"]) == (1, None)
    assert late["my_try"] == {
        "game_id": his["id"],
        "status": "finished",
        "result": None,
        "share_text": None,
    }
    assert ranking(ann)["my_try"]["result"] == {"won": True, "points": 1197, "cards_left": 0}
    for player, kind in ((ann, "regular"), (bob, "seeded")):
        records = ok(player.get("/me/statistics"))
        assert [name for name, record in records.items() if record["by_game"]] == [kind]
        assert f",{kind}," in player.get("/me/export?table=games").text.splitlines()[1]


def test_a_try_is_not_remembered_as_my_house_rules(ann):
    ann.create(game="spider", options={"suits": 2})
    before = ok(ann.get("/me/house-rules"))
    begin(ann), begin(ann, SPITE)
    assert ok(ann.get("/me/house-rules")) == before


def test_a_deleted_player_leaves_the_ranking(ann, bob):
    win(ann), give_up(bob), begin(ann, SPITE)
    assert ranking(bob)["my_place"]["rank"] == 2
    assert ann.delete("/me").status_code == 204
    assert (ranking(bob)["my_place"]["rank"], ranking(bob, SPITE)["ranked"]) == (1, 0)


def test_of_two_merged_players_tries_the_earlier_stands(ann, bob, frozen):
    give_up(bob), frozen.shift(DAY)
    scouting, hers = give_up(bob), begin(ann, SPITE)
    frozen.shift(MINUTE)
    informed, his = win(ann), begin(bob, SPITE)
    merging.merge(User.objects.named("bob"), User.objects.named("ann"))
    assert today(ann)["my_try"]["game_id"] == ok(ann.post("/daily/spider"))["id"] == scouting["id"]
    assert today(ann)["streaks"]["finished"]["current"] == 2
    assert ok(ann.post(f"/daily/{SPITE}"))["id"] == hers["id"]
    ok(ann.act(his, "resign"))
    assert ranking(ann, SPITE, "2027-03-09")["ranked"] == 0
    assert ranking(ann, day="2027-03-09")["ranked"] == 1
    assert ann.look(informed)["sealed_until"]
    assert Try.objects.filter(user=None).count() == 2

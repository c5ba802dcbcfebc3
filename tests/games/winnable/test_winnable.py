from itertools import count
from unittest.mock import patch

import pytest

from common.stopping import stopping
from games.arena import children, solving
from games.catalog import GAMES
from games.engine.fairness import digest
from games.engine.options import read_options
from games.history.checking import check_export
from games.winnable import stock, tasks, wins
from games.winnable.models import StockedDeal
from tests.support import daily
from tests.support.clients import ok, refused
from tests.support.post import DAY
from tests.support.sites import running_site
from tests.support.tables import deal
from tests.support.upkeep import run
from tests.support.waiting import wait_for

SPIDER = GAMES["spider"]
ONE_SUIT = {"suits": 1, "winnable": True}
TERMS = {"game": "spider", "options": ONE_SUIT}


@pytest.fixture(scope="module")
def solved():
    secrets = (digest(str(number)) for number in count())
    with patch("secrets.token_hex", lambda _: next(secrets)):
        return solving.find(SPIDER, read_options(SPIDER, ONE_SUIT, 1))


@pytest.fixture
def stocked(db, solved, monkeypatch):
    """One deal is in stock, and the solver finds no more."""
    kind = wins.kind_of(SPIDER, read_options(SPIDER, ONE_SUIT, 1))
    StockedDeal.objects.create(kind=kind, **solved._asdict())
    monkeypatch.setattr(SPIDER, "solve", lambda options, seed: None)
    return solved


def win_of(reader, game, **query):
    return reader.get(f"/games/{game['id']}/win", params=query)


def test_the_default_is_left_out_of_the_log():
    assert deal(SPIDER, 1, winnable=False).hash == deal(SPIDER, 1).hash


def test_a_stocked_deal_is_given_once(ann, bob, stocked):
    game = ann.create(**TERMS)
    assert (game["commitment"], game["seeded"]) == (digest(stocked.secret), False)
    refused(bob.post("/games", json=TERMS), 409, "no_deal_ready")


def test_other_options_take_no_deal_that_was_solved_for_these(ann, stocked):
    other = {"game": "spider", "options": ONE_SUIT | {"auto_remove": False}}
    refused(ann.post("/games", json=other), 409, "no_deal_ready")


def test_a_refused_game_uses_up_no_deal(ann, stocked):
    refused(ann.post("/matches", json=TERMS), 422, "invalid")
    assert StockedDeal.objects.count() == 1


def test_with_an_empty_stock_an_easy_deal_is_solved_on_the_spot(ann, solved):
    with patch("secrets.token_hex", return_value=solved.secret):
        game = ok(ann.act(ann.create(**TERMS), "resign"))
    assert ok(win_of(ann, game))["moves"] == solved.moves


def test_no_request_waits_for_a_deal_of_four_suits_to_be_solved(ann):
    with patch.object(SPIDER, "solve", return_value=None) as solve:
        asked = ann.post("/games", json={"game": "spider", "options": {"winnable": True}})
    refused(asked, 409, "no_deal_ready")
    solve.assert_not_called()


def test_a_line_that_does_not_win_is_not_believed(solved, monkeypatch):
    monkeypatch.setattr(SPIDER, "solve", lambda options, seed: solved.moves[:-1])
    with patch("secrets.token_hex", return_value=solved.secret):
        assert next(solving.tries(SPIDER, read_options(SPIDER, ONE_SUIT, 1))) is None


def test_the_win_is_hidden_until_the_game_is_over(ann, bob, nobody, stocked):
    game = ann.create(**TERMS)
    code = ok(ann.act(game, "links"), 201)["code"]
    refused(win_of(ann, game), 409, "no_win")
    ok(ann.act(game, "resign"))
    refused(win_of(bob, game), 404, "not_found")
    refused(win_of(nobody, game, watch=code), 409, "no_win")
    win = ok(win_of(ann, game))
    first, *later = win["positions"]
    assert first["view"] == game["view"]
    assert [each["event"]["data"]["move"] for each in later] == win["moves"] == stocked.moves
    assert len(later[-1]["view"]["removed"]) == 8


def test_an_ordinary_game_has_no_win(ann):
    refused(win_of(ann, ok(ann.act(ann.create(game="spider"), "resign"))), 409, "no_win")


def test_the_deal_can_be_tried_again_and_verified_with_no_solver(ann, bob, stocked):
    game = ann.create(**TERMS)
    ok(ann.act(game, "resign"))
    export = ann.get(f"/games/{game['id']}/export")
    ok(bob.post("/imports", content=export.content), 201)
    checked = check_export(export.json())
    assert "That the deal was random: the site picked one that can be won." in checked.unproved
    assert "entropy" not in str(checked.proved)
    again = ann.create(**TERMS, seed=export.json()["seed"])
    assert (again["view"], again["seeded"]) == (game["view"], True)
    refused(win_of(ann, again), 409, "no_win")
    assert ok(win_of(ann, ok(ann.act(again, "resign"))))["moves"] == stocked.moves


@pytest.mark.parametrize(
    ("more", "word"),
    [
        ({"seed": "mine"}, "seed"),
        ({"entropy": "mine"}, "entropy"),
        ({"options": ONE_SUIT | {"layout": "As"}}, "cannot be given"),
    ],
)
def test_nothing_else_may_decide_the_deal(more, word, ann, stocked):
    assert word in refused(ann.post("/games", json=TERMS | more), 422, "invalid")


def test_the_deal_of_the_day_has_a_win_that_is_sealed_until_the_close(frozen, ann):
    game = daily.give_up(ann)
    assert daily.CLOSE in refused(win_of(ann, game), 409, "no_win")
    frozen.shift(DAY)
    positions = ok(win_of(ann, game))["positions"]
    assert positions[0]["view"] == game["view"]
    assert len(positions[-1]["view"]["removed"]) == 8


@pytest.mark.long
def test_the_stock_is_topped_up_to_its_size(db, settings, monkeypatch):
    settings.WINNABLE_STOCK = 2
    monkeypatch.setattr(SPIDER, "winnable_options", [ONE_SUIT])
    tasks.stock_deals()
    assert StockedDeal.objects.count() == 2
    taken = stock.take(SPIDER, read_options(SPIDER, ONE_SUIT, 1))
    tasks.stock_deals()
    assert StockedDeal.objects.exclude(secret=taken.secret).count() == 2


def test_a_worker_that_is_stopping_waits_for_no_solver(db, monkeypatch):
    monkeypatch.setattr(stopping, "is_set", lambda: True)
    stock.top_up()
    assert not StockedDeal.objects.exists()


def test_a_solver_that_is_stopped_by_a_signal_is_no_fault(db, monkeypatch):
    start = children.start

    def start_and_stop(*arguments, **pipes):
        (child := start(*arguments, **pipes)).terminate()
        return child

    monkeypatch.setattr(children, "start", start_and_stop)
    stock.top_up()
    assert not StockedDeal.objects.exists()


@pytest.mark.long
def test_a_site_stocks_itself_and_a_restore_gives_no_deal_twice(tmp_path):
    def held():
        script = "from games.winnable.models import *; print(StockedDeal.objects.count())"
        return int(run(site, "shell", "--verbosity", "0", "--command", script))

    with running_site(tmp_path, settings={"CARDPOST_WINNABLE_STOCK": "1"}) as site:
        wait_for(held)
        run(site, "backup", tmp_path / "backup")
        site.stop()
        run(site, "restore", tmp_path / "backup", "--yes")
        assert held() == 0

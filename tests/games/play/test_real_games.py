"""Whole games, races and crashes, over real HTTP."""

import signal
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import httpx
import pytest

from tests.games.catalog.spider.kit import WINNABLE
from tests.support import services
from tests.support.clients import good_move, ok, play_out
from tests.support.sites import cardpost, running_site
from tests.support.tables import SEED
from tests.support.waiting import wait_for


def race(count, send):
    gun = Barrier(count)

    def run(number):
        gun.wait()
        return send(number)

    with ThreadPoolExecutor(count) as runners:
        return list(runners.map(run, range(count)))


def statuses(responses):
    return Counter(response.status_code for response in responses)


@pytest.mark.parametrize("rules", [pytest.param("classic", marks=pytest.mark.long), "family"])
def test_two_accounts_play_to_a_win(site, rules):
    ann, bob = site.player(), site.player()
    game = play_out(ann.start(bob, seed=SEED, options={"rules": rules}), ann, bob)
    (winner,) = game["result"]["winners"]
    assert game["result"]["reason"] == "payoff_empty"
    assert game["view"]["players"][winner]["payoff_count"] == 0


def test_a_game_of_spider_is_won(site):
    ann = site.player()
    game = ann.play_turn(ann.create(game="spider", options={"suits": 1}, seed=WINNABLE))
    assert game["result"] == {"winners": [0], "reason": "cleared"}
    assert game["view"]["score"] == 500 - (game["seq"] - 1) + 800


@pytest.mark.parametrize(
    ("guard", "answers"),
    [({}, {200: 1, 422: 19}), ({"after": 1}, {200: 1, 409: 19}), ({"key": "k"}, {200: 20})],
    ids=["bare", "after", "key"],
)
def test_twenty_racing_requests_make_one_move(site, guard, answers):
    ann, bob = site.player(), site.player()
    game = ann.start(bob, seed=SEED)
    assert statuses(race(20, lambda _: ann.move(game, "play As c1", **guard))) == answers
    assert len(ann.events(game)) == 2


def test_one_of_many_racing_joiners_gets_the_seat(site):
    game, joiners = site.player().create({"invite": "anyone"}), [site.player() for _ in range(6)]
    assert statuses(race(6, lambda n: joiners[n].act(game, "join"))) == {200: 1, 404: 5}


def test_one_of_many_racing_sign_ups_gets_the_name(site):
    nobody, body = site.client(), {"username": "wanted", "password": "so very much"}
    assert statuses(race(6, lambda _: nobody.post("/accounts", json=body))) == {201: 1, 409: 5}


def test_every_acknowledged_move_survives_kill_9_and_a_retry_adds_nothing(site):
    players = site.player(), site.player()
    games = [players[0].start(players[1], seed=SEED) for _ in range(4)]
    sent = {game["id"]: [] for game in games}

    def play_until_cut_off(game):
        with pytest.raises(httpx.TransportError):  # noqa: PT012
            while True:
                player = players[game["to_move"][0]]
                move = good_move(player.look(game))
                request = {"player": player, "move": move, "key": f"{game['id']}-{game['seq']}"}
                sent[game["id"]].append(request)
                game = ok(player.move(game, move, key=request["key"]))
                request["acknowledged"] = True

    def logged(game):
        return [event["data"]["move"] for event in players[0].events(game)[1:]]

    with ThreadPoolExecutor(len(games)) as tables:
        playing = tables.map(play_until_cut_off, games)
        wait_for(lambda: all(len(requests) > 10 for requests in sent.values()))
        site.stop(signal.SIGKILL)
        list(playing)
    site.start()

    for game in games:
        requests = sent[game["id"]]
        acknowledged = [request["move"] for request in requests if "acknowledged" in request]
        assert logged(game)[: len(acknowledged)] == acknowledged
        for request in requests:
            ok(request["player"].move(game, request["move"], key=request["key"]))
        assert logged(game) == [request["move"] for request in requests]
    assert "Corrected: 0. Broken: 0." in cardpost("rebuild", **site.environment).stdout


@pytest.mark.needs_services
@pytest.mark.long
def test_several_web_processes_agree_and_end_with_their_parent(tmp_path):
    with running_site(
        tmp_path, services.POSTGRES, services.REDIS, flags=["--workers", "2"]
    ) as site:
        ann, bob = site.player(), site.player()
        game = ann.start(bob, seed=SEED)
        for seq, move in enumerate(["play As c1", "play 2c c1", "play Ks c1"], 1):
            answers = race(20, lambda _: ann.move(game, move, after=seq))  # noqa: B023
            assert statuses(answers) == {200: 1, 409: 19}
        site.stop(signal.SIGKILL)
        wait_for(lambda: not site.listening())

"""The games with no turns, over real HTTP."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.games.catalog.speed.kit import RACE
from tests.games.play.test_real_games import race, statuses
from tests.support.clients import good_move, ok
from tests.support.streams import stream

pytestmark = pytest.mark.long


def test_thirteen_clients_play_spoons_at_once(site):
    players = [site.player() for _ in range(13)]
    game = players[0].start(*players[1:], game="spoons", seed="crowd")

    def play(player):
        made, now = [], player.look(game)
        while not now["result"]:
            if not now["legal_moves"]:
                query = {"after": now["seq"], "game": True}
                with stream(player, f"/games/{game['id']}/stream", params=query) as messages:
                    games = (data for kind, data in messages if kind == "game")
                    now = next(each for each in games if each["legal_moves"] or each["result"])
                continue
            response = player.move(game, move := good_move(now))
            if response.status_code == 409 and response.json()["code"] == "game_over":
                break  # nothing but the round's end may overtake a legal move
            now = ok(response)
            made.append(move)
        return made

    with ThreadPoolExecutor(13) as crowd:
        made = list(crowd.map(play, players))
    events = [event for event in players[0].events(game) if event["type"] == "move"]
    assert made == [[e["data"]["move"] for e in events if e["seat"] == seat] for seat in range(13)]
    assert Counter(moves.count("grab") for moves in made) == {1: 12, 0: 1}
    assert len(players[0].look(game)["result"]["winners"]) == 12


def test_of_two_racing_plays_in_speed_one_counts_and_the_game_goes_on_to_its_end(site):
    players = site.player(), site.player()
    game = players[0].start(players[1], game="speed", seed=RACE)
    for player in players:
        ok(player.move(game, "ready"))
    # Any two cards that fit one pile are equal or two apart, so neither goes on the other.
    plays = [next(m for m in p.look(game)["legal_moves"] if m.endswith("c1")) for p in players]
    assert statuses(race(2, lambda n: players[n].move(game, plays[n]))) == {200: 1, 422: 1}
    while not game["result"]:
        for player in players:
            game = player.play_turn(game)
    assert game["result"]["reason"] == "cards_out"

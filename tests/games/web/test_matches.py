import re

import pytest
from playwright.sync_api import expect

from tests.games.web.test_whole_game import skip_to_my_turn
from tests.support.browsers import SMALL_PHONE
from tests.support.clients import good_move, ok
from tests.support.layout import faults_at_each_size
from tests.support.matches import begin, current, look, lose
from tests.support.tables import SEED
from tests.support.waiting import wait_for

pytestmark = pytest.mark.long


def choose(player, *controls):
    for name in controls:
        player.control(name).tap()


def expect_score(wins, *players):
    for player in players:
        expect(player.page.locator("#score b")).to_have_text([str(each) for each in wins])


def play_by_taps(*players):
    while (game := players[0].game())["status"] == "active":
        player = players[game["to_move"][0]]
        wait_for(lambda player=player: skip_to_my_turn(player.page))
        player.tap_move(move := good_move(player.game()))
        if not move.startswith("play"):
            player.control("Done").tap()
        wait_for(lambda: players[0].game()["seq"] > game["seq"])
    return game


def test_two_guests_play_a_match_to_two_wins_and_see_the_same_score(visit):
    ann, bob = players = visit(**SMALL_PHONE), visit(**SMALL_PHONE)
    short = {"seed": SEED, "options": {"payoff_size": 5}}
    ann.page.route(
        "**/api/v1/matches",
        lambda route: route.continue_(post_data=route.request.post_data_json | short),
    )
    ann.page.goto("/new")
    ann.page.get_by_label("Your name").fill("Ann")
    ann.page.get_by_label("How long").select_option("A match, by wins")
    ann.page.get_by_label("Wins needed").fill("0")
    choose(ann, "Get the invitation link")
    expect(ann.page.get_by_text("Give a whole number, from 1 to 100.")).to_be_visible()
    ann.page.get_by_label("Wins needed").fill("2")
    choose(ann, "Get the invitation link")
    bob.page.goto(ann.page.get_by_label("The link for player 2").input_value())
    expect(bob.page.locator("#match")).to_have_text("A match to 2 wins")
    bob.page.get_by_label("Your name").fill("Bob")
    choose(bob, "Take my seat")
    expect_score([0, 0], *players)

    game = play_by_taps(*players)
    (first,) = game["result"]["winners"]
    winner, loser = players[first], players[1 - first]
    points = game["standings"][first]["points"]
    expect(winner.page.locator("#standings li").first).to_have_text(f"1. You: {points} points")
    wins = [1 - first, first]
    for resigning in (winner, loser):
        expect_score(wins, *players)
        for player in players:
            choose(player, "Next game")
            expect(player.page).to_have_url(re.compile(game["rematch"]))
        expect_score(wins, *players)
        choose(resigning, "Menu", "Resign", "Yes, resign")
        wins[1 - players.index(resigning)] += 1
        wait_for(lambda: ann.game()["result"])
        game = ann.game()

    expect_score(wins, *players)
    expect(winner.page.locator("#headline")).to_have_text("You won the match")
    expect(loser.page.locator("#headline")).to_contain_text(["Ann", "Bob"][first])
    choose(loser, "Menu", "The match", "Its finished games")
    expect(loser.page.locator(".games li")).to_have_count(3)
    choose(winner, "New match")
    expect(winner.page.locator("#match")).to_have_text("A match to 2 wins")


def test_a_rematch_becomes_a_series_which_can_be_left(seated, visit):
    ann, game, _, rival = seated(SMALL_PHONE)
    ok(rival.act(game, "resign"))
    bob = visit().sign_in_as(rival).sit(game)
    expect(bob.page.locator("#standings li").last).to_have_text("2. You: 0 points")
    choose(ann, "Keep score", "Play on")
    choose(bob, "See the invitation")
    expect(bob.page.locator("#match")).to_contain_text(
        re.compile("no end. The score: .* 0 for you")
    )
    choose(bob, "Take my seat")
    expect_score([1, 0], ann, bob)
    choose(bob, "Menu", "The match", "Leave now", "Yes, leave")
    expect_score([2, 0], ann, bob)
    expect(ann.page.locator("#headline")).to_have_text("You won the match")
    expect(ann.page.locator("#detail")).to_contain_text("Left the match")


@pytest.mark.parametrize("seats", [2, 6])
def test_the_score_and_the_standings_fit_with_long_names(visit, site, seats):
    me, *others = (site.player(f"Wolfeschlegelsteinhausenberger{seats}{n}") for n in range(seats))
    match = lose(begin(me, *others, until={"wins": 2}), *others)
    ann, name = visit().sign_in_as(me).sit(current(me, match)), f"match-of-{seats}"
    expect_score([1] + [0] * len(others), ann)
    choose(ann, "Hide the aim")
    faults = faults_at_each_size(ann.page, name)
    lose(match, *others)
    expect(ann.page.locator("#headline")).to_have_text("You won the match")
    at_the_end = faults_at_each_size(ann.page, f"{name}-won")
    # On the smallest phone, six seats scroll above an ending.
    faults += [fault for fault in at_the_end if seats == 2 or "320x568" not in fault]
    choose(ann, "Menu", "The match")
    points = [str(each["points"]) for each in look(me, match)["scores"]]
    expect(ann.page.locator(".scores td:last-child")).to_have_text(points)
    assert not faults, "\n".join(faults)

import re

import pytest
from playwright.sync_api import expect

from tests.games.catalog.speed.kit import RACE
from tests.support.browsers import spoken
from tests.support.clients import good_move, ok
from tests.support.waiting import wait_for

pytestmark = pytest.mark.long


def test_speed_is_played_to_its_end_by_taps(seated):
    ann, game, me, rival = seated(game="speed", seed=RACE)
    expect(ann.page.get_by_text("Be first to play all 20")).to_be_visible()
    ann.control("Ready").tap()
    expect(ann.page.locator("#detail")).to_have_text(f"Waiting for {rival.name}.")
    ok(rival.move(game, "ready"))
    taps = 0
    while not (game := me.look(game))["result"]:
        if not game["legal_moves"]:
            rival.play_turn(game)
            continue
        _, card, pile = game["legal_moves"][0].split()
        for name, cards in zip(("c1", "c2"), game["view"]["center"], strict=True):
            expect(ann.target(name)).to_have_accessible_name(f"Pile {name[1]}: {spoken(cards[-1])}")
        ann.source(card).tap()
        if sum(card in move for move in game["legal_moves"]) == 2:
            ann.target(pile).tap()
        wait_for(lambda: card not in me.look(game)["view"]["players"][0]["hand"])  # noqa: B023
        taps += 1
    assert taps >= 10
    expect(ann.control("New game")).to_be_visible()


def test_spoons_is_played_to_its_end_by_taps_and_the_screen_says_when_to_grab(visit, site):
    me, *rivals = (site.player() for _ in range(3))
    game = me.start(*rivals, game="spoons", seed="ladle-150")
    ann = visit().sign_in_as(me).sit(game)
    spoons = ann.page.get_by_role("button", name="Grab a spoon")
    for rival in rivals:
        ok(rival.move(game, "ready"))
    ann.control("Ready").tap()
    expect(ann.page.locator("#headline")).to_have_text("Round 1")

    while (game := me.look(game))["view"]["spoons"] == 2:
        if game["legal_moves"]:
            move = [move for move in game["legal_moves"] if move != "grab"][
                -1
            ]  # she hoards nothing
            if move == "take":
                expect(ann.page.locator(".queue .card")).to_be_visible()
            ann.page.locator(f'[data-card="{move[5:]}"]').tap()
            wait_for(lambda: me.look(game)["seq"] > game["seq"])
        for rival in rivals:
            if (theirs := rival.look(game))["legal_moves"] and theirs["view"]["spoons"] == 2:
                ok(rival.move(game, good_move(theirs)))

    expect(spoons).to_have_accessible_name("Grab a spoon: 1 on the table")
    expect(ann.page.locator("#headline")).to_have_text("Grab a spoon!")
    spoons.tap()
    expect(ann.page.locator("#headline")).to_have_text("You won")
    expect(ann.page.locator("#detail")).to_contain_text("got no spoon.")
    expect(ann.page.get_by_label("has a spoon")).to_have_count(2)
    expect(ann.page.locator(".ring .lost")).to_contain_text("No spoon")


def test_a_live_game_is_left_before_the_deal_with_no_talk_of_losing(seated):
    ann, _, _, rival = seated(game="speed")
    expect(ann.page.locator("#detail")).to_have_text(f"Waiting for {rival.name}.")
    ann.control("Leave").tap()
    expect(ann.page.get_by_role("dialog")).to_contain_text("called off, and counts for nobody")
    ann.control("Yes, leave").tap()
    expect(ann.page.locator("#headline")).to_have_text("Called off")
    expect(ann.page.locator("#detail")).to_have_text("You left before the deal.")


def test_an_invitation_to_a_live_game_says_nothing_of_turns(visit, site):
    link = site.player().create({"invite": "link"}, game="speed")["seats"][1]["invite_url"]
    page = visit().page
    page.goto(link)
    expect(page.locator("#terms")).to_contain_text("played live")
    expect(page.locator("#join")).not_to_contain_text(
        re.compile("my turn|Pass"), use_inner_text=True
    )

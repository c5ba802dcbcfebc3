import pytest
from playwright.sync_api import expect

from tests.support.clients import good_move, ok
from tests.support.tables import SEED
from tests.support.waiting import wait_for

pytestmark = pytest.mark.long


def test_a_match_against_bots_is_played_to_its_end_by_taps(visit, site):
    me = site.player()
    ann = visit().sign_in_as(me)
    bots = [{"bot": "easy"}] * 2
    game = me.start(*bots, game="spit_in_the_ocean", seed=SEED, options={"hands": 2})
    ann.sit(game)

    made, seen = [], 1

    def logged():
        return [event["data"]["move"] for event in me.events(game) if event["by"] == "player"]

    def my_move():
        now = me.look(game)
        # Say spit only as the second deal begins, when there is time to.
        racing = now["legal_moves"] == ["spit"] and now["view"]["hand"] == 1
        return (now["result"] or (now["legal_moves"] and not racing)) and now

    while not (game := wait_for(my_move))["result"]:
        verb, *cards = good_move(game).split()
        if game["view"]["hand"] > seen:
            expect(ann.page.locator(".last")).to_contain_text("Hand 1 of 2")
            ann.control("Next hand").tap()
            seen += 1
        button = ann.page.locator(".moves button")
        expect(button.first).to_be_visible()
        for card in cards:
            ann.page.locator(f'[data-card="{card}"]').tap()
        (button if verb == "draw" else button.filter(has_text=verb)).tap()
        made.append(" ".join((verb, *cards)))
        wait_for(lambda: logged() == made)

    assert "spit" in made
    assert any(move.startswith("draw ") for move in made)
    expect(ann.control("New game")).to_be_visible()
    expect(ann.page.locator(".last")).to_contain_text("Hand 2 of 2")
    for shown in game["view"]["last_hand"]["shown"]:
        expect(ann.page.locator(".last")).to_contain_text(shown["name"], ignore_case=True)


def test_plates_say_what_each_seat_did(visit, site):
    players = [site.player() for _ in range(5)]
    game = players[0].start(*players[1:], game="spit_in_the_ocean", seed=SEED, visibility="public")
    watcher = visit().sit(game)
    wait_for(lambda: players[0].look(game)["view"]["phase"] != "deal")
    for move in ("check", "bet", "call", "raise", "fold"):
        ok(players[players[0].look(game)["to_move"][0]].move(game, move))
    for said in ("Checked", "Bet 2", "Called 2", "Raised to 4", "Folded"):
        expect(watcher.page.get_by_text(said, exact=True)).to_be_visible()

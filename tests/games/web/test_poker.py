import pytest
from playwright.sync_api import expect

from tests.support.clients import good_move
from tests.support.tables import SEED
from tests.support.waiting import wait_for

pytestmark = pytest.mark.long


def test_a_match_against_bots_is_played_to_its_end_by_taps(visit, site):
    me = site.player()
    ann = visit().sign_in_as(me)
    bots = [{"bot": "easy"}] * 2
    game = me.start(*bots, game="spit_in_the_ocean", seed=SEED, options={"hands": 2})
    ann.sit(game)

    made = []

    def logged():
        return [event["data"]["move"] for event in me.events(game) if event["by"] == "player"]

    def my_move():
        now = me.look(game)
        # Say spit only as the second deal begins, when there is time to.
        racing = now["legal_moves"] == ["spit"] and now["view"]["hand"] == 1
        return (now["result"] or (now["legal_moves"] and not racing)) and now

    while not (game := wait_for(my_move))["result"]:
        verb, *cards = good_move(game).split()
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
    expect(ann.page.locator(".last")).to_contain_text("Hand 2: ")
    for shown in game["view"]["last_hand"]["shown"]:
        expect(ann.page.locator(".last")).to_contain_text(shown["name"])

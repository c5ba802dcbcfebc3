"""An action lands on what the player was shown, or on nothing."""

import re

import pytest
from playwright.sync_api import expect

from tests.games.web.test_between_turns import from_menu
from tests.support.clients import ok
from tests.support.tables import SEED

# Playwright waits until a button takes taps. A finger does not, so this asks what it would hit.
AS_EACH_APPEARS = """(selector) => {
  window.hits = {};
  new MutationObserver(() => {
    for (const button of document.querySelectorAll(selector)) {
      const { x, y, width, height } = button.getBoundingClientRect();
      hits[button.textContent] ??= button.contains(
        document.elementFromPoint(x + width / 2, y + height / 2),
      );
    }
  }).observe(document.body, { childList: true, subtree: true });
}"""


@pytest.mark.long
def test_poker_buttons_ignore_a_finger_that_was_already_on_its_way(visit, site):
    me, bots = site.player(), [{"bot": "easy"}] * 2
    ann = visit().sign_in_as(me).sit(me.start(*bots, game="spit_in_the_ocean", seed=SEED))
    ann.page.evaluate(AS_EACH_APPEARS, ".moves button")
    while not ann.control("Keep all four").count():
        button = ann.page.locator(".moves button").filter(has_text=re.compile("Call|Check|Keep"))
        if "Keep" not in button.inner_text():
            button.tap()
    hits = ann.page.evaluate("hits")
    assert (hits["Fold"], hits["Keep all four"]) == (False, False)


def test_a_double_tap_on_the_stock_deals_once(visit, site):
    me = site.player()
    ann = visit().sign_in_as(me).sit(me.create(game="spider"))
    ann.page.get_by_role("button", name="Deal from the stock").dblclick()
    ann.control("Undo").tap()
    ann.control("Yes, undo it").tap()
    expect(ann.control("Undo")).to_have_count(0)
    ann.expect_moves("deal")


def test_a_double_tap_on_resign_does_not_answer_its_question(seated):
    ann, _, _, _ = seated()
    ann.page.evaluate(AS_EACH_APPEARS, "dialog button.danger")
    from_menu(ann, "Resign")
    ann.control("Yes, resign").wait_for()
    assert ann.page.evaluate("hits") == {"Resign": False, "Yes, resign": False}


@pytest.mark.long
def test_time_chosen_for_one_player_does_not_go_to_the_next(visit, site):
    players = [site.player() for _ in range(3)]
    game = players[0].start(*players[1:], seed=SEED)
    first = game["to_move"][0]
    ann = visit().sign_in_as(players[first - 1]).sit(game)
    from_menu(ann, "Give more time")
    after = players[first].play_turn(game)
    expect(ann.page.locator("#headline")).to_contain_text(players[first - 2].name)
    ann.control("1 day").tap()
    expect(ann.page.locator("#notice")).to_contain_text("The game has moved on")
    assert players[0].look(game)["deadline"] == after["deadline"]
    ann.forgive("409")


@pytest.mark.long
def test_accepting_a_draw_that_was_withdrawn_unseen_offers_none(seated):
    ann, game, me, rival = seated()
    ok(rival.act(game, "draw"))
    ann.control("Accept").wait_for()
    ann.context.set_offline(True)
    ok(rival.act(game, "draw", agree=False))
    ann.control("Accept").tap()
    ann.context.set_offline(False)
    expect(ann.page.locator("#banner")).to_be_hidden()
    expect(ann.page.locator("#headline")).to_contain_text("Your turn")
    assert [event["type"] for event in me.events(game)[1:]] == ["offer", "withdraw"]
    ann.forgive("ERR_INTERNET_DISCONNECTED|409")


@pytest.mark.long
def test_a_hint_left_open_is_not_played_in_another_position(seated):
    ann, game, me, _ = seated(hints=True)
    for label in ("Hint", "Yes, show me"):
        ann.control(label).tap()
    ann.control("Play it for me").wait_for()
    ok(me.move(game, "play Ks c2"))
    expect(ann.target("c2")).to_contain_text("KING")
    ann.control("Play it for me").tap()
    expect(ann.page.get_by_text("has moved on since that hint")).to_be_visible()
    ann.expect_moves("play Ks c2")

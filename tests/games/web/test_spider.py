import pytest
from playwright.sync_api import expect

from games.catalog.spider.options import pack
from tests.games.catalog.spider.kit import WINNABLE
from tests.support.browsers import DESKTOP
from tests.support.clients import good_move, ok
from tests.support.layout import faults_at_each_size
from tests.support.waiting import wait_for

pytestmark = pytest.mark.long


@pytest.fixture
def alone(visit, site):
    def sit(**device):
        me = site.player()
        game = me.create(game="spider", options={"suits": 1}, seed=WINNABLE)
        return visit(**device).sign_in_as(me).sit(game), game, me

    return sit


def stock(visitor):
    return visitor.page.get_by_role("button", name="Deal from the stock")


def test_a_game_is_won_by_taps_and_its_deal_can_be_tried_again(alone):
    ann, start, me = alone()
    expect(ann.page.locator("#detail")).to_contain_text("Tap a column")
    game = start
    while game["status"] == "active":
        verb, *columns = good_move(game).split()
        if verb == "deal":
            stock(ann).tap()
        else:
            ann.source(columns[0]).tap()
            expect(ann.target(columns[1])).to_contain_class("lit")
            ann.target(columns[1]).tap()
        game = wait_for(lambda: (now := me.look(start))["seq"] > game["seq"] and now)  # noqa: B023
    expect(ann.page.locator("#headline")).to_have_text("You won")
    expect(ann.page.locator("#detail")).to_have_text(f"8 of 8 runs. Score {game['view']['score']}.")
    ann.control("Same deal").tap()
    expect(ann.page.locator("#headline")).to_have_text("Score 500")
    assert (ann.game()["view"], ann.game()["seq"]) == (start["view"], 1)


def test_part_of_a_run_goes_into_a_gap_and_a_gap_stops_the_deal(alone):
    ann, game, me = alone()
    while not (
        parts := [
            m for m in game["legal_moves"] if f"{m[:-1]}3" in game["legal_moves"] and m[-2:] == " 2"
        ]
    ):
        game = ok(me.move(game, good_move(game)))
    ann.page.reload()
    _, source, gap, _ = parts[0].split()
    stock(ann).tap()
    expect(ann.page.locator("#notice")).to_contain_text("every empty column")
    ann.source(source).tap()
    while ann.page.locator(".lifted").count() > 2:
        ann.source(source).tap()
    ann.target(gap).tap()
    wait_for(lambda: me.look(game)["seq"] > game["seq"])
    assert me.events(game)[-1]["data"]["move"] == parts[0]


def test_a_drag_a_wrong_column_and_undo_past_a_hidden_card(alone):
    ann, game, _ = alone(**DESKTOP)
    move = good_move(game)
    _, source, target, _ = move.split()
    wrong = next(
        f"c{n}"
        for n in range(10, 0, -1)
        if f"move {source} c{n} 1" not in game["legal_moves"] and f"c{n}" != source
    )
    ann.source(source).drag_to(ann.target(wrong))
    expect(ann.page.locator("#notice")).to_contain_text("That column needs")
    ann.source(source).drag_to(ann.target(target))
    ann.expect_moves(move)
    ann.source(target).click()
    expect(ann.page.locator(".lifted").first).to_be_visible()
    ann.control("Undo").click()
    expect(ann.page.get_by_role("dialog")).to_contain_text("will count as assisted")
    ann.control("Yes, undo it").click()
    expect(ann.page.locator(".lifted")).to_have_count(0)  # not the card that was under it
    expect(ann.page.locator("#headline")).to_have_text("Score 498")
    expect(ann.page.locator("#aside")).to_have_text("0 of 8 runs · assisted")


def test_the_form_takes_a_typed_deal_and_names_what_is_missing(visit):
    ann = visit()
    ann.page.goto("/")
    ann.control("Spider").tap()
    ann.page.get_by_text("House rules", exact=True).tap()
    ann.page.get_by_label("A given deal").fill(", ".join(pack(1)[1:]))
    ann.control("Deal").tap()
    expect(ann.page.locator("label + .error")).to_contain_text("Missing: As.")
    ann.page.get_by_label("A given deal").fill("\n".join(pack(1)).replace("Ts", "10♠"))
    ann.control("Deal").tap()
    expect(ann.target("c1")).to_have_accessible_name("Column 1: queen of spades, on 5 face down")
    ann.forgive("422")


def test_a_winnable_deal_is_chosen_lost_and_its_win_watched(visit, site):
    me = site.player()
    ann = visit().sign_in_as(me)
    ann.page.goto("/new?game=spider")
    ann.page.get_by_label("The deal").select_option("One that can be won")
    ann.control("Deal").tap()
    expect(ann.page.locator("#headline")).to_have_text("Score 500")
    ok(me.act(ann.game(), "resign"))
    ann.control("Watch the win").wait_for()
    assert faults_at_each_size(ann.page, "spider-lost") == []
    ann.control("Menu").tap()
    ann.control("Was this deal fair?").tap()
    expect(ann.page.locator(".verdict")).to_contain_text("Yes, it all checks out")
    expect(ann.page.locator(".verdict")).to_contain_text("which the site picked")
    ann.page.keyboard.press("Escape")
    ann.page.emulate_media(reduced_motion="no-preference")
    ann.control("Watch the win").tap()
    expect(ann.page.locator("#heading")).to_have_text("The solver's win")
    expect(ann.page.locator("#slider")).not_to_have_value("1")
    ann.control("On a move").tap()
    expect(ann.page.locator("#play-back")).to_have_text("Play")
    expect(ann.page.locator("#told")).to_contain_text("The solver")
    assert faults_at_each_size(ann.page, "spider-win") == []
    ann.page.locator("#slider").press("End")
    expect(ann.page.locator("#told")).to_contain_text("The solver wins by clearing the table.")

"""The longest names leave every word that matters in view."""

from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.games.web.test_between_turns import from_menu
from tests.support.browsers import DESKTOP, SMALL_PHONE
from tests.support.clients import ok
from tests.support.clubs import every_page, found
from tests.support.daily import finish_both
from tests.support.tables import SEED

pytestmark = pytest.mark.long

CUT_OR_SPILT = """(all) => all
  .filter((each) => each.scrollWidth > each.clientWidth + 1
    || each.scrollHeight > each.clientHeight + 1)
  .map((each) => each.textContent)"""
ALMOST_THREE_DAYS = {"turn_seconds": 3 * 86_400 - 1800}


@pytest.fixture
def wide(site):
    return [site.player(uuid4().hex[:6].rjust(32, "W")) for _ in range(2)]


def expect_whole(visitor, selector):
    parts = visitor.page.locator(selector)
    expect(parts.first).to_be_visible()
    assert parts.evaluate_all(CUT_OR_SPILT) == []


def test_the_time_left_is_whole_beside_any_buttons(visit, wide):
    me, rival = wide
    game = me.start(rival, seed=SEED, clock=ALMOST_THREE_DAYS, hints=True)
    ann = visit(**SMALL_PHONE).sign_in_as(me).sit(game)
    before = ann.page.locator("#bar").bounding_box()
    ann.tap_move("play As c1")
    expect(ann.page.locator("#buttons button")).to_have_text(["Hint", "Undo"])
    expect(ann.page.locator("#headline")).to_have_text("Your turn")
    expect(ann.page.locator("#aside")).to_have_text("2 days 23 hours left")
    expect_whole(ann, "#headline, #aside, #detail")
    assert ann.page.locator("#bar").bounding_box() == before


def test_the_time_left_takes_no_room_from_a_name_on_the_home_page(visit, site):
    me = site.player()
    me.start(site.player(), seed=SEED, clock=ALMOST_THREE_DAYS)
    ann = visit(**SMALL_PHONE).sign_in_as(me)
    ann.page.goto("/")
    expect(ann.page.locator(".games .state")).to_have_text("2 days 23 hours left")
    expect_whole(ann, ".games strong, .games .state")


def test_no_dialog_is_stretched_by_a_name(visit, wide):
    me, rival = wide
    game = ok(me.move(me.start(rival, seed=SEED), "discard 8c s1"))
    ann = visit(**SMALL_PHONE).sign_in_as(me).sit(game)
    for item in ("Give more time", "Block a player", "Latest moves"):
        from_menu(ann, item)
        expect(ann.control("Close")).to_be_in_viewport(ratio=1)
        expect_whole(ann, "dialog header, dialog .content, dialog button, dialog ol")
        ann.control("Close").tap()


@pytest.mark.parametrize("device", [SMALL_PHONE, DESKTOP], ids=["small phone", "desktop"])
def test_the_loser_reads_who_won_and_how(visit, wide, device):
    me, rival = wide
    me.start(rival, seed=SEED)
    game = ok(me.act(me.start(rival, seed=SEED), "resign"))
    ann = visit(**device).sign_in_as(me).sit(game)
    ann.control("Next game").wait_for()
    expect(ann.page.locator("#headline")).to_have_text("You lost")
    expect(ann.page.locator("#detail")).to_have_text(f"You resigned, so {rival.name} won.")
    expect_whole(ann, "#headline, #detail")
    if device is DESKTOP:
        story = ann.page.locator("#side-story")
        expect(story).to_contain_text("You resigned.")
        assert story.evaluate("(list) => list.scrollWidth - list.clientWidth") == 0


def test_the_daily_ranking_keeps_each_result_beside_its_name(visit, wide):
    finish_both(*wide)
    ann = visit(**SMALL_PHONE).sign_in_as(wide[0])
    ann.page.goto(f"/daily?club={found(*wide, name='W' * 32)['id']}")
    expect(ann.page.locator(".leaders li")).to_have_count(2)
    expect_whole(ann, ".leaders li, .leaders strong, #deals .panel, #ranking")


def test_no_page_of_a_club_is_stretched_by_a_name(visit, wide, site):
    link, club, _, *seasons = every_page(wide[0], wide[1], site.player(), name="W" * 32)
    stranger, ann = visit(**SMALL_PHONE), visit(**SMALL_PHONE).sign_in_as(wide[0])
    for visitor, path, parts in [
        (stranger, link, "#join, #join label"),
        (ann, "/clubs", ".games a"),
        (ann, club, ".games a, .people li"),
        *[(ann, each, "#season header, #champion, #standings, #rulings") for each in seasons],
    ]:
        visitor.page.goto(path)
        expect_whole(visitor, parts)
        assert visitor.page.evaluate("document.documentElement.scrollWidth") == 360
    ann.page.locator("#bracket button").tap()
    expect_whole(ann, "dialog header, dialog .content, dialog button")


def test_players_of_one_name_are_told_apart(visit, site):
    me = site.player()
    game = me.create({"invite": "anyone"}, {"invite": "anyone"}, seed=SEED)
    twins = [site.client().open_session("/guests", name="Sam") for _ in range(2)]
    for twin in twins:
        ok(twin.act(game, "join"))
    ann = visit().sign_in_as(me).sit(game)
    expect(ann.page.locator(".far .name")).to_have_text(["Sam (1)", "Sam (2)"])
    for player in (twins[0], me):
        ok(player.act(game, "resign"))
    expect(ann.page.locator("#detail")).to_have_text("You resigned, so Sam (2) won.")

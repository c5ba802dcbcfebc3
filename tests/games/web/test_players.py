import os
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.support.browsers import DESKTOP, SMALL_PHONE
from tests.support.clients import ok
from tests.support.ratings import beat, id_of, ratings

pytestmark = pytest.mark.long


def expect_no_spill(visitor):
    page = visitor.page
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    if folder := os.environ.get("SCREENSHOTS"):
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            name = f"{page.viewport_size['width']}-{scheme}-{uuid4().hex[:4]}"
            page.screenshot(path=f"{folder}/{name}.png", full_page=True)


@pytest.fixture
def rivals(site):
    return [site.player(uuid4().hex[:6].rjust(32, "W")) for _ in range(2)]


@pytest.mark.parametrize("device", [SMALL_PHONE, DESKTOP], ids=["small phone", "desktop"])
def test_past_games_lead_to_the_rivalry_and_on_to_the_leaderboard(visit, rivals, device):
    me, rival = rivals
    beat(rival, me), beat(me, rival), beat(me, rival), beat(me, rival)
    ann = visit(**device).sign_in_as(me)
    page = ann.page
    page.goto("/history")
    page.locator("#records").get_by_role("link", name=rival.name).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(rival.name)
    expect(page.get_by_role("row", name="Wins").get_by_role("cell")).to_have_text(["3", "1"])
    expect(page.locator("#rivalry")).to_contain_text("You have won the last 3.")
    expect(page.get_by_role("img", name="Your lead in wins: 0 → +2")).to_be_visible()
    theirs = ratings(rival)["classic"][0]
    expect(page.locator(".rating strong")).to_have_text(f"{theirs} (provisional)")
    expect(page.get_by_role("img", name=f"Rating: 1500 → {theirs}")).to_be_visible()
    expect_no_spill(ann)

    ann.control("Leaderboards").click()
    expect(page.locator("#leaders > *")).to_be_visible()
    expect(page.locator(".leaders .mine")).to_have_count(0)
    page.get_by_label("List me on the leaderboards").check()
    ann.control("Save").click()
    expect(page.locator(".leaders .mine strong")).to_have_text(str(ratings(me)["classic"][0]))
    expect_no_spill(ann)
    page.get_by_label("Players").select_option("Bot accounts")
    expect(page.locator(".leaders .mine")).to_have_count(0)

    game = rival.create({"invite": "anyone"}, rated=True)
    page.goto("/lobby")
    row = page.locator(f'[href*="{game["id"]}"]')
    expect(row).to_contain_text(f"is rated {theirs} (provisional).")
    expect_no_spill(ann)
    ok(rival.act(game, "cancel"))


def test_a_strangers_page_says_why_it_is_closed(visit, rivals):
    me, stranger = rivals
    ann = visit().sign_in_as(me)
    ann.page.goto(f"/players/{id_of(stranger)}")
    expect(ann.page.locator("#player")).to_contain_text("or have shared a table")
    ann.forgive("404")

"""The deal of the day, in a browser."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.games.web.test_between_turns import from_menu
from tests.support.browsers import DESKTOP, SMALL_PHONE, Visitor
from tests.support.clients import ok
from tests.support.clubs import found
from tests.support.daily import SECRET, SPITE, finish_both, next_day, today
from tests.support.layout import faults_at_each_size
from tests.support.sites import running_site
from tests.support.waiting import wait_for


def deal(visitor, title="Spider"):
    return visitor.page.get_by_role("region", name=title)


def test_a_stranger_plays_copies_her_result_and_finds_her_place(visit, site):
    jo = visit(**SMALL_PHONE, timezone_id="Asia/Tokyo", permissions=["clipboard-read"])
    jo.page.goto("/")
    jo.control("the deal of the day").tap()
    closes = datetime.fromisoformat(today(site.client())["closes_at"])
    local = closes.astimezone(ZoneInfo("Asia/Tokyo"))
    expect(jo.page.locator("#closing")).to_contain_text(re.compile(rf"\b{local.day} .*09:00"))
    deal(jo).get_by_role("button", name="Play").tap()
    from_menu(jo, "Resign")
    jo.control("Yes, resign").tap()
    expect(jo.page.locator("#buttons > *")).to_have_text(["Ranking", "Share result"])
    jo.control("Share result").tap()
    jo.control("Copy result").tap()
    jo.control("Copied").wait_for()
    copied = jo.page.evaluate("navigator.clipboard.readText()")
    assert copied.split("\n")[1:] == ["⬜⬜⬜⬜⬜⬜⬜⬜ 104 cards left", f"{site.url}/daily"]
    jo.control("Close").tap()
    jo.control("Ranking").tap()
    expect(jo.page.locator("#my-place")).to_contain_text("104 cards left")
    expect(jo.page.locator("#my-place")).to_be_in_viewport()
    expect(deal(jo)).to_contain_text("Played 1 day in a row")
    expect(deal(jo).get_by_role("button", name="Play")).to_have_count(0)
    expect(jo.page.locator(".leaders .mine")).to_contain_text("Guest")

    path = f"/daily/spider/{ok(site.client().get('/daily'))['results'][0]['date']}"

    def named_to_strangers():
        return [row["name"] for row in ok(site.client().get(path))["results"] if row["guest"]]

    assert named_to_strangers() == []
    jo.page.get_by_label("List me on the leaderboards").check()
    jo.control("Save").tap()
    wait_for(named_to_strangers)


@pytest.mark.long
def test_a_sealed_try_has_no_dead_button_and_is_opened_by_its_days_close(visit, site):
    next_day(site)
    me = site.player()
    _, game = finish_both(me)
    ann = visit(**SMALL_PHONE).sign_in_as(me).sit(game)
    assert faults_at_each_size(ann.page, "daily-ending") == []
    for path in ("", "/replay"):
        ann.page.goto(f"/games/{game['id']}{path}")
        ann.control("Menu").tap()
        expect(ann.page.locator("dialog").get_by_text("Share")).to_have_count(0)
        ann.control("Was this deal fair?").tap()
        expect(ann.page.get_by_label("Commitment")).to_have_value(game["commitment"])
    expect(ann.page.locator("#show-review")).to_be_hidden()
    expect(ann.page.locator("#hands")).to_be_hidden()

    next_day(site)
    ann.page.reload()
    expect(ann.page.locator("#hands")).to_be_visible()
    expect(ann.control("Review")).to_be_visible()
    ann.page.goto(f"/daily?game={SPITE}")
    expect(ann.page.locator("#proof")).to_contain_text("is shown on")
    expect(ann.control("Later day")).to_be_disabled()
    ann.control("Earlier day").tap()
    ann.page.get_by_text("The proof of this deal").tap()
    expect(ann.page.locator("#proof")).to_contain_text(SECRET)
    ann.control("Was this deal fair?").tap()
    expect(ann.page.get_by_text("Yes, it all checks out")).to_be_visible()


@pytest.mark.long
def test_a_try_at_spider_offers_no_hint_and_no_peek_and_says_when_it_is_too_late(visit, site):
    next_day(site)
    me = site.player()
    game = ok(me.post("/daily/spider"), 201)
    ann = visit(**DESKTOP).sign_in_as(me)
    ann.page.goto("/")
    ann.control("Deal of the day").click()
    deal(ann).get_by_role("link", name="Continue").click()
    held = []
    ann.page.route("**/moves", lambda route: held.append(route))
    for column in (4, 3):
        ann.page.locator(".column").nth(column).click()
    expect(ann.page.locator("#headline")).to_have_text("Score 499")
    expect(ann.page.locator("#buttons > *")).to_have_count(0)  # even before the server answers
    ann.page.unroute_all()
    ann.expect_moves("move c5 c4 1")

    next_day(site)
    ann.sit(game)
    expect(ann.page.locator("#banner")).to_contain_text("no longer counts")
    ok(me.act(game, "resign"))
    expect(ann.page.locator("#detail")).to_contain_text("it is not ranked")
    assert faults_at_each_size(ann.page, "daily-late") == []
    ann.control("Ranking").click()
    expect(ann.page.locator("#my-place")).to_contain_text("it is not ranked")


@pytest.mark.long
def test_the_ranking_is_of_the_site_or_a_club_and_its_address_keeps_the_choice(visit, site):
    me, mate, other = (site.player() for _ in range(3))
    club = found(me, mate, name="<b>Ours</b>")
    finish_both(me, mate, other)
    ann = visit(**DESKTOP).sign_in_as(me)
    ann.page.goto("/daily")
    expect(ann.page.locator(".leaders")).to_contain_text(other.name)
    ann.page.get_by_label("Players").select_option(label=club["name"])
    expect(ann.page.locator(".leaders bdi")).to_have_text([me.name, mate.name])
    ann.page.reload()
    expect(ann.page.locator(".leaders bdi")).to_have_text([me.name, mate.name])
    ann.page.goto("/daily?date=1999-01-01")
    expect(ann.page.locator("#my-place")).to_contain_text("Nobody asked for a deal")
    ann.forgive("404")
    ann.control("Later day").click()
    expect(ann.page.locator("#day")).to_have_text("Today")


@pytest.mark.long
def test_a_closed_site_asks_a_stranger_to_sign_in_and_shows_no_ranking(browser, tmp_path):
    with running_site(tmp_path, settings={"CARDPOST_SIGN_UP": "invited"}) as closed:
        stranger = Visitor(browser, closed)
        stranger.page.goto("/daily")
        expect(deal(stranger).get_by_role("link", name="Sign in")).to_be_visible()
        expect(stranger.page.locator("#ranking")).to_have_count(0)
        stranger.context.close()
    assert stranger.errors == []

"""What someone meets in her first minutes."""

from playwright.sync_api import expect

from tests.support.clients import PASSWORD
from tests.support.sites import cardpost, running_site


def test_only_someone_with_no_invitation_is_told_that_she_needs_one(visit, tmp_path):
    with running_site(tmp_path, settings={"CARDPOST_SIGN_UP": "invited"}) as closed:
        code = cardpost("invite", **closed.environment).stdout.strip().partition("#")[2]
        jo = visit()
        note = jo.page.get_by_text("This site is for the invited")
        jo.page.goto(f"{closed.url}/sign-up")
        expect(note).to_be_visible()
        with jo.page.expect_event("load"):
            jo.page.evaluate("(code) => location.hash = code", code)
        expect(note).to_be_hidden()
        jo.page.get_by_label("Username").fill("jo")
        jo.page.get_by_label("Password").fill(PASSWORD)
        jo.control("Make my account").tap()
        expect(jo.page.locator("body")).to_have_attribute("data-me", "jo")
        jo.page.close()


def test_the_guided_game_explains_its_deal_and_warns_of_nobody(visit):
    jo = visit()
    jo.page.goto("/learn")
    jo.control("Rules").tap()
    expect(jo.page.get_by_role("dialog")).to_contain_text("a set deal, as a guided")
    expect(jo.page.get_by_role("dialog")).not_to_contain_text("creator")


def test_a_rival_is_still_warned_of_a_chosen_deal(visit, site):
    host, rival = site.player(), site.player()
    jo = visit().sign_in_as(rival).sit(host.start(rival, seed="known to the host"))
    jo.control("Rules").tap()
    expect(jo.page.get_by_role("dialog")).to_contain_text("creator, who may know the cards")


def test_wilds_can_be_barred_from_kings_only_where_a_stack_has_them(visit):
    page = visit().page
    page.goto("/new?against=bot")
    page.locator("#house summary").tap()
    barred = page.get_by_role("group", name="Wilds cannot stand for")
    expect(barred.get_by_label("Queens")).to_be_visible()
    expect(barred.get_by_label("Kings")).to_have_count(0)
    page.get_by_role("radio", name="Family").check()
    expect(barred.get_by_label("Kings")).to_be_visible()

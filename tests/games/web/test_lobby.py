import pytest
from playwright.sync_api import expect

from tests.support.clients import ok

pytestmark = pytest.mark.long


def test_games_come_and_go_by_themselves_and_my_own_is_shown(visit, site):
    me, host = site.player(), site.player()
    ann = visit().sign_in_as(me)
    ann.page.goto("/lobby")
    mine, theirs = (each.create({"invite": "anyone"}) for each in (me, host))
    expect(ann.page.locator("section", has_text="Where you are waiting")).to_contain_text(me.name)
    row = ann.page.get_by_role("link", name=host.name)
    row.focus()
    other = site.player().create({"invite": "anyone"})
    expect(ann.page.locator(f'[href*="{other["id"]}"]')).to_be_visible()
    expect(row).to_be_focused()
    ok(host.act(theirs, "cancel")), ok(me.act(mine, "cancel"))
    expect(row).to_have_count(0)
    expect(ann.page.get_by_text("Where you are waiting")).to_have_count(0)


@pytest.mark.parametrize("looked", [False, True], ids=["before looking", "while looking"])
def test_a_seat_that_has_just_gone_says_so_and_leads_back(visit, site, looked):
    game = site.player().create({"invite": "anyone"})
    ann, path = visit().sign_in_as(site.player()), f"/games/{game['id']}?from=lobby"
    if looked:
        ann.page.goto(path)
        ann.control("Take my seat").wait_for()
    ok(site.player().act(game, "join"))
    ann.control("Take my seat").tap() if looked else ann.page.goto(path)
    expect(ann.page.get_by_role("heading", name="That seat has just gone")).to_be_visible()
    ann.control("Open games").tap()
    ann.page.wait_for_url("**/lobby")
    ann.forgive("404")

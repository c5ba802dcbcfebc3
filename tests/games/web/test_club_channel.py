"""A club's channel, on the club's page."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browsers import SMALL_PHONE
from tests.support.chat_apps import PATHS, REVOKED, running_site_with_apps
from tests.support.clients import ok
from tests.support.clubs import appoint, found

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with running_site_with_apps(tmp_path_factory.mktemp("site")) as site:
        yield site


def check_fit(part, name):
    """With SCREENSHOTS set to a folder, it also keeps a picture of each, light and dark."""
    for width in (1280, 360):
        part.page.set_viewport_size({"width": width, "height": 800})
        assert part.evaluate("part => part.scrollWidth <= part.clientWidth")
        assert part.page.evaluate("document.documentElement.scrollWidth") <= width
        for scheme in ("dark", "light") if (folder := os.environ.get("SCREENSHOTS")) else ():
            part.page.emulate_media(color_scheme=scheme)
            part.screenshot(path=Path(folder, f"{name}-{width}-{scheme}.png"))


def test_an_organiser_sets_tests_and_removes_it(visit, site):
    me, apps = site.player("W" * 32), site.apps
    club = found(me)
    olga = visit(**SMALL_PHONE).sign_in_as(me)
    olga.page.goto(f"/clubs/{club['id']}")
    part = olga.page.locator("#club-channel")
    part.get_by_role("radio", name="Discord").tap()
    part.get_by_label("Its address").fill(apps.url + PATHS["discord"])
    part.get_by_label("Language").select_option("de")
    check_fit(part, "channel-new")
    olga.control("Link Discord").tap()
    expect(part).to_contain_text("Last reached")
    assert apps.texts("discord", "Die Ergebnisse von The Tuesday Club")

    apps.next_answers["discord"].append(REVOKED["discord"])
    olga.control("Test: Discord").tap()
    expect(part).to_contain_text("Switched off. Discord no longer knows")
    check_fit(part, "channel-off")
    olga.control("Remove: Discord").tap()
    expect(olga.control("Link Discord")).to_be_visible()
    assert ok(me.get(f"/clubs/{club['id']}/channel"))["channel"] is None


def test_a_member_sees_it_once_she_organises_and_links_a_group(visit, site):
    olga, me = site.player(), site.player()
    club = found(olga, me)
    ann = visit(**SMALL_PHONE).sign_in_as(me)
    ann.page.goto(f"/clubs/{club['id']}")
    part = ann.page.locator("#club-channel")
    expect(ann.control("Leave the club")).to_be_visible()
    expect(part).to_be_empty()
    ok(appoint(olga, club, me))
    ann.control("Link Telegram").tap()
    code = ann.control("Open Telegram").get_attribute("href").partition("?startgroup=")[2]
    check_fit(part, "channel-linking")
    site.apps.write(f"/start {code}", name="Tuesdays")
    expect(part).to_contain_text("Telegram: Tuesdays")

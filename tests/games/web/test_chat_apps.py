"""Chat apps and the digest, and editing on the developers' page, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.apps import register
from tests.support.browsers import PHONE
from tests.support.chat_apps import PATHS, REVOKED, running_site_with_apps
from tests.support.clients import ok
from tests.support.tables import SEED
from tests.support.waiting import wait_for

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with running_site_with_apps(tmp_path_factory.mktemp("site")) as site:
        yield site


def test_a_guest_links_telegram_and_gets_a_turn_there(visit, site):
    me, bob = site.client().open_session("/guests", name="Gran"), site.player("bob")
    gran = visit().sign_in_as(me)
    gran.page.goto("/notices")
    gran.control("Link Telegram").tap()
    site.apps.start(gran.control("Open Telegram").get_attribute("href"), name="<b>Jo</b>")
    expect(gran.page.locator("#channels")).to_contain_text("Telegram: <b>Jo</b>")
    game = me.start(bob, seed=SEED)
    (said,) = wait_for(lambda: site.apps.texts("telegram", "Your turn against bob"))
    gran.page.goto(said.split()[-1])
    gran.control("Menu").wait_for()
    assert gran.page.url.endswith(game["id"])


def test_an_address_is_pasted_chosen_for_revoked_and_removed(visit, site):
    me, apps = site.player(), site.apps
    ann = visit().sign_in_as(me)
    page = ann.page
    page.goto("/notices")
    page.get_by_role("radio", name="Discord").tap()
    page.get_by_label("Its address").fill(apps.url + PATHS["slack"])
    ann.control("Link Discord").tap()
    expect(page.get_by_text("That address is for Slack, not Discord.")).to_be_visible()
    ann.forgive("422")
    page.get_by_role("radio", name="Slack").tap()
    ann.control("Link Slack").tap()
    expect(page.locator("#channels")).to_contain_text("Last reached")
    assert apps.texts("slack", "A test from Cardpost")

    ann.control("Choose notices: Slack").tap()
    page.get_by_role("dialog").get_by_label("Chat").tap()
    ann.control("Save").tap()
    expect(page.locator("#channels")).to_contain_text("An invitation · My turn")
    assert "chat" not in ok(me.get("/me/channels"))["results"][0]["notices"]

    apps.next_answers["slack"].append(REVOKED["slack"])
    ann.control("Test: Slack").tap()
    expect(page.locator("#channels")).to_contain_text("Switched off. Slack has ended")
    ann.control("Remove: Slack").tap()
    expect(page.locator("#channels")).to_be_empty()


def test_a_digest_is_chosen_in_the_phones_own_zone(visit, site):
    me = site.player()
    ann = visit(**PHONE, timezone_id="Europe/Paris").sign_in_as(me)
    ann.page.goto("/notices")
    ann.page.get_by_label("A daily digest").tap()
    ann.page.get_by_label("Send it at").fill("18:30")
    ann.control("Save choices").tap()
    expect(ann.page.get_by_text("Saved.")).to_be_visible()
    chosen = ok(me.get("/me/preferences"))
    assert (chosen["digest"], chosen["time_zone"]) == ("18:30", "Europe/Paris")
    ann.page.reload()
    expect(ann.page.get_by_label("Send it at")).to_have_value("18:30")


def test_a_webhooks_events_are_chosen_and_it_and_an_app_are_edited(visit, site):
    me = site.player()
    register(me)
    ann, first, second = visit().sign_in_as(me), f"{site.apps.url}/one", f"{site.apps.url}/two"
    page, dialog = ann.page, ann.page.get_by_role("dialog")
    page.goto("/developers")
    page.get_by_label("An address to call").fill(first)
    page.get_by_text("Choose its events").tap()
    page.get_by_label("game.chat").tap()
    ann.control("Add a webhook").tap()
    ann.control("Close").tap()
    (webhook,) = ok(me.get("/webhooks"))["results"]
    assert (len(webhook["types"]), "game.chat" in webhook["types"]) == (7, False)

    ann.control(f"Edit: {first}").tap()
    for kind in webhook["types"]:
        dialog.get_by_label(kind).tap()
    ann.control("Save").last.tap()
    expect(dialog).to_contain_text("Choose at least one event.")
    dialog.get_by_label("game.over").tap()
    dialog.get_by_label("Its address").fill(second)
    ann.control("Save").last.tap()
    expect(page.locator("#webhooks")).to_contain_text(second)
    assert ok(me.get(f"/webhooks/{webhook['id']}"))["types"] == ["game.over"]

    ann.control("Edit: Pocket cards").tap()
    dialog.get_by_label("Its name").fill("Desk cards")
    dialog.get_by_label("Its redirect URIs").fill("nowhere")
    ann.control("Save").last.tap()
    expect(dialog).to_contain_text("cannot be a redirect URI")
    ann.forgive("422")
    dialog.get_by_label("Its redirect URIs").fill("https://example.org/a\norg.example:/b\n")
    ann.control("Save").last.tap()
    expect(page.locator("#apps")).to_contain_text("Desk cards")
    (app,) = ok(me.get("/apps"))["results"]
    assert app["redirect_uris"] == ["https://example.org/a", "org.example:/b"]

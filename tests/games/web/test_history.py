import gzip

import pytest
from playwright.sync_api import expect

from tests.support.clients import ok
from tests.support.histories import playout_export
from tests.support.tables import SEED, TO_PAYOFF

pytestmark = pytest.mark.long


@pytest.fixture
def finished(site, visit):
    me, rival = site.player(), site.player()
    game = me.start(rival, seed=SEED)
    ok(me.move(game, *TO_PAYOFF))
    ok(rival.act(game, "resign"))
    return visit().sign_in_as(me), game, me, rival


def test_a_past_game_is_replayed_with_open_hands_and_downloaded(finished):
    ann, game, _, rival = finished
    page = ann.page
    page.goto("/")
    ann.control("Past games and records").tap()
    expect(page.get_by_text("Games with a chosen deal: won 1 of 1")).to_be_visible()
    page.get_by_role("link", name=rival.name).tap()
    expect(page.get_by_label(f"{rival.name} holds 3 of diamonds")).to_be_visible()
    ann.expect_table(game)
    page.get_by_role("slider").fill("4")
    ann.control("On a move").tap()
    expect(page.locator("#told")).to_contain_text("from the pay-off pile")
    expect(page.locator("#legend")).to_contain_text(" 19")
    expect(page.get_by_label("Pay-off cards left, move by move")).to_be_visible()
    ann.control("Menu").tap()
    with page.expect_download() as download:
        ann.control("Text").tap()
    assert "play payoff c1" in download.value.path().read_text()


def test_the_browser_says_whether_a_deal_was_fair(finished):
    ann, _, me, rival = finished
    game = ok(me.act(me.start(rival), "resign"))
    ann.sit(game)

    def ask(answer):
        ann.control("Menu").tap()
        ann.control("Was this deal fair?").tap()
        expect(ann.page.get_by_role("heading", name=answer)).to_be_visible()
        ann.control("Close").tap()

    ask("Yes, it all checks out")
    forged = ok(me.get(f"/games/{game['id']}/export")) | {"seed": "0" * 64}
    ann.page.route("**/export", lambda route: route.fulfill(json=forged))
    ask("No: something has been changed")
    forged = ok(me.get(f"/games/{game['id']}/export")) | {"signature": None}
    ask("There is no telling")


@pytest.mark.parametrize("format", ["json", "text"])
def test_a_download_of_many_is_imported_and_one_is_deleted(finished, site, visit, format):
    _, _, me, rival = finished
    me.create(game="spider")
    ok(me.act(me.start(rival), "resign"))
    file = gzip.compress(me.get(f"/me/export?format={format}").content)
    other = visit().sign_in_as(site.player())
    page = other.page
    page.goto("/history")
    page.get_by_label("A file").set_input_files({"name": "a.gz", "mimeType": "", "buffer": file})
    other.control("Import").tap()
    expect(page.get_by_text("You now have 2 games")).to_be_visible()
    expect(page.get_by_text("Refused: 1. Game 2: Only a finished game")).to_be_visible()
    page.get_by_role("link", name="You won").tap()
    other.control("Menu").tap()
    other.control("Delete").tap()
    other.control("Yes, delete it").tap()
    expect(page.get_by_text("Imported games: won 0 of 1")).to_be_visible()
    other.forgive("422")


@pytest.mark.parametrize("name", ["spider", "spit_in_the_ocean", "spoons", "speed"])
def test_every_position_of_the_other_games_can_be_drawn(site, visit, name):
    me, exported = site.player(), playout_export(name)
    game = ok(me.post("/imports", json=exported), 201)
    page = visit().sign_in_as(me).page
    page.goto(f"/games/{game['id']}")
    expect(page.locator("#told")).to_contain_text("begins")
    page.evaluate(
        "(steps) => { while (steps--) document.getElementById('onward').click() }", game["seq"]
    )
    expect(page.locator("#told")).to_have_text(exported["events"][-1]["text"])

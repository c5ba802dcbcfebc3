import re

import pytest
from django.core.management import call_command
from playwright.sync_api import expect

from accounts.models import User
from games.models import Game
from tests.support.clients import PASSWORD, ok, refused
from tests.support.sites import cardpost, running_site


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A site of its own, so that the admin's lists hold nobody else."""
    with running_site(tmp_path_factory.mktemp("site")) as site:
        yield site


@pytest.fixture
def staff(cy):
    call_command("staff", "Cy")
    return cy.open_session()


def at(client, path, **form):
    url = client.base_url.join(f"/admin/{path}")
    return client.post(url, data=form) if form else client.get(url)


def test_a_running_game_shows_what_a_spectator_sees_and_a_finished_one_all(game, ann, staff):
    ok(ann.move(game, "play As c1"))
    row, path = Game.objects.get(), f"games/game/{game['id']}/change/"
    shown = at(staff, path).text
    assert "ace of spades" in shown
    assert not re.search(rf"{row.secret}|{row.given_seed}|9 of hearts|\b9h\b", shown)
    ok(ann.act(game, "resign"))
    assert row.secret in at(staff, path).text


@pytest.mark.parametrize(
    "query",
    [
        "games/game/?secret__startswith=a",
        "games/game/?given_seed=a",
        "games/game/?options__layout__0=As",
        "games/game/?seat__invite_code__gt=a",
        "games/game/?eventrow__data__icontains=9h",
        "accounts/user/?password__startswith=a",
    ],
)
def test_no_filter_tells_of_a_secret(game, staff, query):
    assert at(staff, query).status_code == 400


def test_nothing_can_be_edited_and_no_game_deleted(game, staff):
    ann = User.objects.named("ann")
    assert ann.password not in at(staff, f"accounts/user/{ann.pk}/change/").text
    for path in (
        f"games/game/{game['id']}/change/",
        f"games/game/{game['id']}/delete/",
        f"accounts/user/{ann.pk}/change/",
        f"accounts/user/{staff.me['id']}/delete/",
        "accounts/user/add/",
    ):
        assert at(staff, path, post="yes").status_code == 403


def test_staff_can_be_shut_out_again(staff):
    assert at(staff, "").status_code == 200
    call_command("staff", "cy", remove=True)
    assert at(staff, "").status_code == 404


@pytest.mark.long
def test_in_a_browser_staff_sign_in_find_a_game_lock_a_pest_out_and_delete_her(site, visit):
    boss, pest, rival = site.player(), site.player("pest"), site.player()
    game, pest_id = pest.start(rival), ok(pest.get("/me"))["id"]
    assert cardpost("staff", boss.name, **site.environment).stdout.endswith("/admin/\n")
    page = visit(viewport={"width": 1280, "height": 800}).page
    page.goto("/admin")
    page.get_by_label("Username").first.fill(boss.name)
    page.get_by_label("Password").first.fill(PASSWORD)
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Users").click()
    page.get_by_role("row", name="pest").get_by_role("checkbox").check()
    page.get_by_label("Action:").select_option("lock_out")
    page.get_by_role("button", name="Go").click()
    expect(page.get_by_text("lets them back in")).to_be_visible()
    refused(pest.get("/me"), 401, "bad_token")

    page.get_by_role("link", name="pest").click()
    page.get_by_role("link", name="1", exact=True).click()
    page.get_by_role("link", name=game["id"]).click()
    expect(page.get_by_text("Hidden until the game is finished")).to_be_visible()
    page.goto("/admin/accounts/user/?q=pest")
    page.get_by_role("link", name="pest").click()
    page.get_by_role("link", name="Delete").click()
    page.get_by_role("button", name="Yes").click()
    expect(page.get_by_text("was deleted")).to_be_visible()
    assert rival.look(game)["result"] == {"winners": [1], "reason": "resigned"}
    page.goto("/admin/")
    expect(page.get_by_role("listitem").filter(has_text=pest_id)).to_have_count(2)
    assert "pest" not in page.content()

"""A club in the browser: its link, its members and their challenges."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsers import SMALL_PHONE
from tests.support.clients import ok
from tests.support.clubs import League, found, propose, remove


def at_the_club(visit, player, club):
    visitor = visit(**SMALL_PHONE).sign_in_as(player)
    visitor.page.goto(f"/clubs/{club['id']}")
    visitor.control("Leave the club").wait_for()
    return visitor


def test_a_chat_app_is_told_a_clubs_name_only_by_its_link(ann, nobody):
    club = found(ann, name="Tuesdays <3")
    invitation = nobody.get(club["invite_url"] + ".")
    assert 'content="You are invited to Tuesdays &lt;3"' in invitation.text
    assert invitation.headers["Referrer-Policy"] == "strict-origin"
    assert "Tuesdays" not in nobody.get(club["invite_url"] + "x").text
    assert "Tuesdays" not in nobody.get(club["invite_url"].split("?")[0]).text


def test_a_newcomer_may_join_without_entering_and_enter_later_from_home(visit, site):
    organiser = site.player()
    club = found(organiser)
    ok(propose(organiser, club), 201)
    jo = visit(**SMALL_PHONE)
    jo.page.goto(club["invite_url"])
    jo.page.get_by_label("Your name").fill("<b>Jo</b>")
    jo.page.get_by_label("Enter the season Winter").uncheck()
    jo.control("Join the club").tap()
    expect(jo.page.locator("#members bdi")).to_have_text([organiser.name, "<b>Jo</b>"])
    expect(jo.page.get_by_text("For organisers")).to_be_hidden()
    assert "code" not in jo.page.url
    jo.page.goto("/")
    jo.page.get_by_role("link", name=re.compile("Winter.*Open for entries")).tap()
    jo.control("Enter the season").tap()
    expect(jo.page.locator("#players li")).to_have_text(["<b>Jo</b>"])
    jo.control("Withdraw myself").tap()
    jo.control("Yes, withdraw").tap()
    expect(jo.page.get_by_text("0 players have entered")).to_be_visible()


@pytest.mark.long
def test_an_organiser_renames_the_club_and_replaces_its_link(visit, site):
    organiser, member = site.player(), site.player()
    club = found(organiser, member)
    ann, bob = (at_the_club(visit, each, club) for each in (organiser, member))
    ann.page.get_by_text("QR code", exact=True).tap()
    expect(ann.page.get_by_role("img", name="A QR code").locator("svg")).to_be_visible()
    ann.control("Rename the club").tap()
    ann.page.get_by_label("The club's name").fill("Wednesdays")
    ann.control("Save").tap()
    expect(bob.page.get_by_role("heading", level=1)).to_have_text("Wednesdays")

    ann.control("Replace the link").tap()
    ann.control("Yes, replace it").tap()
    link = ann.page.get_by_label("The club's link")
    expect(link).not_to_have_value(club["invite_url"])
    stranger = visit()
    stranger.page.goto(club["invite_url"])
    expect(stranger.page.get_by_text("its link has been replaced")).to_be_visible()
    stranger.page.goto(link.input_value())
    expect(stranger.page.get_by_role("heading")).to_have_text("You are invited to Wednesdays")
    stranger.forgive("404")


@pytest.mark.long
def test_a_club_is_handed_on_and_is_never_left_without_an_organiser(visit, site):
    organiser, heir = site.player(), site.player()
    club = found(organiser, heir)
    ann, bob = (at_the_club(visit, each, club) for each in (organiser, heir))
    ann.control("Leave the club").tap()
    expect(ann.page.get_by_role("dialog")).to_contain_text("A club needs an organiser.")
    for name in ("Close", f"Manage: {heir.name}", "Make an organiser"):
        ann.control(name).tap()
    expect(bob.control("New season")).to_be_visible()
    for name in (f"Manage: {organiser.name}", "Step down as organiser"):
        ann.control(name).tap()
    expect(ann.control("New season")).to_be_hidden()

    for name in (f"Manage: {organiser.name}", "Remove from the club", "Yes, remove"):
        bob.control(name).tap()
    expect(bob.page.locator("#members bdi")).to_have_text([heir.name])
    expect(ann.page.get_by_text("This page is not open to you")).to_be_visible()
    ann.forgive("404")


@pytest.mark.long
def test_a_challenge_can_be_watched_by_the_club_and_counts_in_who_has_beaten_whom(visit, site):
    watcher, me, rival = site.player(), site.player(), site.player()
    club = found(watcher, me, rival)
    ann = at_the_club(visit, me, club)
    ann.control(f"Challenge: {rival.name}").tap()
    expect(ann.page.get_by_text("a challenge in the club The Tuesday Club")).to_be_visible()
    ann.control("Invite").tap()
    expect(ann.page.get_by_text(f"{rival.name} is invited")).to_be_visible()
    game, cy = ann.game(), visit().sign_in_as(watcher)
    cy.page.goto(ann.page.url)
    expect(cy.page.get_by_text("This game has not begun")).to_be_visible()

    ok(rival.act(game, "join"))
    expect(ann.page.locator("#banner")).to_contain_text("Members of the club can watch this game.")
    cy.page.goto(f"/clubs/{club['id']}")
    cy.page.locator("#active").get_by_text("Watch").tap()
    expect(cy.page.locator("#banner")).to_have_text("You are watching this game.")

    ok(rival.act(game, "resign"))
    cy.page.goto(f"/clubs/{club['id']}")
    expect(cy.page.locator("#finished .state")).to_have_text(f"{me.name} won")
    rows = cy.page.locator("#wins tbody tr")
    expect(rows).to_have_text([f"{me.name}1–0", f"{rival.name}0–1"])
    assert remove(watcher, club, rival).status_code == 204
    expect(cy.page.locator("#wins")).to_be_hidden()


@pytest.mark.long
def test_a_result_names_its_season(visit, site):
    me, rival = site.player(), site.player()
    league = League(site.player(), [me, rival], name="<b>Winter</b>")
    league.beat(me, rival)
    ann = at_the_club(visit, me, league.club)
    expect(ann.page.locator("#finished li")).to_contain_text("<b>Winter</b>")

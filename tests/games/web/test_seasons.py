"""A season in the browser, from its form to its champion."""

import json
import re
from math import comb

import pytest
from playwright.sync_api import expect

from games.catalog import GAMES
from tests.support.browsers import SMALL_PHONE
from tests.support.clients import ok
from tests.support.clubs import League, found, join
from tests.support.sites import running_site


def following(visit, player, season, **device):
    visitor = visit(**device or SMALL_PHONE).sign_in_as(player)
    visitor.page.goto(f"/seasons/{season['id']}")
    visitor.page.locator("#season").wait_for()
    return visitor


def tap(visitor, *names):
    for name in names:
        visitor.control(name).tap()


def guests(site, *names):
    return [site.client().open_session("/guests", name=name) for name in names]


def pairing_of(visitor, one, other):
    name = re.compile(f"^({one} against {other}|{other} against {one}) ")
    return visitor.page.get_by_role("button", name=name).first


def resign_to(loser, winner):
    loser.page.locator("#my-games").get_by_role("link", name=winner).tap()
    tap(loser, "Menu", "Resign", "Yes, resign", "Go to the season")


@pytest.mark.long
def test_an_organiser_who_does_not_play_takes_five_guests_from_one_link_to_a_champion(visit):
    olga = visit(**SMALL_PHONE)
    olga.page.goto("/")
    tap(olga, "found a club")
    olga.page.get_by_label("The club's name").fill("The Family")
    olga.page.get_by_label("Your name").fill("Olga")
    tap(olga, "Found the club", "New season")
    olga.page.get_by_label("Playoff").select_option(label="A final of the best two")
    tap(olga, "Open it for entries")
    olga.page.wait_for_url("**/seasons/*")
    link = olga.page.get_by_label("The club's link").input_value()

    names = ["Ann", "Bob", "Cy", "Di", "Ed"]
    phones = {name: visit(**SMALL_PHONE) for name in names}
    for name, guest in phones.items():
        guest.page.goto(link)
        guest.page.get_by_label("Your name").fill(name)
        tap(guest, "Join the club")
        expect(guest.page.get_by_text("You have entered.")).to_be_visible()
    expect(olga.page.locator("#players bdi")).to_have_text(names)
    tap(olga, "Start the season", "Yes, start it")

    # Whoever is earlier in the alphabet wins, in whichever order the season deals the games.
    decided = olga.page.locator("#cross-table .won")
    for played in range(comb(len(names), 2)):
        under_way = olga.page.locator("#cross-table button", has_text="▸").first
        two = re.match(r"(\w+) against (\w+)", under_way.get_attribute("aria-label")).groups()
        resign_to(phones[max(two)], min(two))
        expect(decided).to_have_count(played + 1)
    expect(olga.page.locator("#standings tbody th")).to_have_text(names)
    expect(olga.page.locator("#standings td:last-child")).to_have_text([*"86420"])

    expect(olga.page.locator("#bracket bdi")).to_have_text(["Ann", "Bob"])
    resign_to(phones["Ann"], "Bob")
    for visitor in (olga, *phones.values()):
        expect(visitor.page.locator("#champion")).to_have_text("Champion Bob")
        assert visitor.page.evaluate("document.documentElement.scrollWidth") == 360
    tap(olga, "The Family")
    expect(olga.page.locator("#champions strong")).to_have_text("Bob")


def test_every_member_sees_a_ruling_as_it_is_made_and_the_tie_break_that_follows(visit, site):
    ann, bob, cy, di = players = guests(site, "Ann", "Bob", "Cy", "Di")
    league = League(guests(site, "Olga")[0], players)
    for winner, loser in ((ann, bob), (ann, cy), (bob, cy), (bob, di), (cy, di)):
        league.beat(winner, loser)
    olga, member = (following(visit, each, league.season) for each in (league.organiser, cy))
    pairing_of(member, "Ann", "Di").tap()
    expect(member.page.get_by_role("dialog").locator(".content :is(a, button)")).to_have_text(
        ["Watch"]
    )
    pairing_of(olga, "Ann", "Di").tap()
    tap(olga, "Award it to Di")
    expect(olga.page.get_by_role("dialog", name="Award it to Di")).to_contain_text("set aside")
    tap(olga, "Yes, rule so")
    expect(member.page.locator("#rulings")).to_contain_text(
        re.compile("Olga awarded the pairing of (Ann and Di|Di and Ann) to Di.")
    )
    expect(member.page.locator("#standings tbody th")).to_have_text(
        [f"{name}Tie-break: head to head" for name in ("Ann", "Bob", "Cy", "Di")]
    )
    expect(member.page.locator("#cross-table tbody tr").last.get_by_role("button")).to_have_text(
        ["2*", "0", "0"]
    )
    expect(member.page.locator("#champion")).to_have_text("Champion Ann")


@pytest.mark.long
def test_an_organiser_enters_a_latecomer_replays_withdraws_and_calls_it_off(visit, site):
    ann, bob, cy, late = guests(site, "Ann", "Bob", "Cy", "Ann")
    league = League(guests(site, "Olga")[0], [ann, bob, cy])
    league.beat(bob, cy)
    olga = following(visit, league.organiser, league.season)
    ok(join(late, league.club))
    expect(olga.page.locator("#standings")).to_contain_text("Ann (1)")  # the page has heard of her
    tap(olga, "Enter a latecomer")
    olga.page.get_by_role("checkbox", name="Ann (2)").check()
    tap(olga, "Save")
    rulings = olga.page.locator("#rulings")
    expect(rulings).to_contain_text("Olga entered Ann (2) as a latecomer.")

    pairing_of(olga, "Bob", "Cy").tap()
    tap(olga, "Have it played again", "Yes, rule so")
    expect(rulings).to_contain_text(re.compile("Olga had (Bob and Cy|Cy and Bob) play again."))
    expect(pairing_of(olga, "Bob", "Cy")).to_have_text("▸")
    pairing_of(olga, "Bob", "Cy").tap()
    expect(olga.page.get_by_role("dialog").get_by_role("link")).to_have_text(
        ["Game 1, set aside", "Watch"]
    )
    tap(olga, "Close", "Cy", "Withdraw from the season", "Yes, withdraw")
    expect(rulings).to_contain_text("Olga withdrew Cy from the season.")
    expect(olga.page.locator("#standings tbody th").last).to_have_text("CyWithdrawn")

    tap(olga, "Call the season off", "Yes, call it off")
    expect(olga.page.locator("#status")).to_have_text("Called off")
    expect(olga.control("Call the season off")).to_be_hidden()


@pytest.mark.long
def test_a_ruling_names_no_players_whom_a_later_one_has_put_in_its_pairing(visit, site):
    league = League(site.player(), guests(site, "Ann", "Bob", "Cy", "Di"), format="knockout")
    semi, _, final = league.play_out(*league.players.values())["pairings"]
    ok(league.rule(final, "replay"))
    loser = next(each for each in semi["players"] if each != semi["outcome"]["winner"])
    ok(league.rule(semi, "award", winner=loser["player_id"]))
    page = following(visit, league.organiser, league.season).page
    expect(page.locator("#rulings li")).to_contain_text(
        ["awarded the pairing of", "had a pairing played again.Final"]
    )


@pytest.mark.long
def test_the_form_offers_only_what_a_season_can_have_and_sends_what_was_chosen(visit, site):
    organiser = site.player()
    club = found(organiser)
    ours = {"name": "Gran's", "game": "spite_and_malice", "options": {"center_stacks": 5}}
    ok(organiser.post("/me/saved-rules", json=ours | {"seats": 2}), 201)
    olga = visit(**SMALL_PHONE, timezone_id="Asia/Tokyo").sign_in_as(organiser)
    page = olga.page
    page.goto(f"/clubs/{club['id']}/new-season")
    by_turns = [str(each.title) for each in GAMES.values() if 2 in each.seats and not each.live]
    expect(page.locator("#games label")).to_have_text([re.compile(each) for each in by_turns])
    expect(page.locator("[value=claim], [value=series], textarea")).to_have_count(0)
    page.get_by_label("Playoff").select_option("4")
    page.get_by_label("Knockout").check()
    tap(olga, "Our rules: Gran's")
    page.get_by_label("How long").select_option("wins")
    page.get_by_label("Brisk").check()
    page.get_by_label("Start by itself at").fill("2001-01-01T09:00")
    tap(olga, "Open it for entries")
    expect(page.locator(".error.beside")).to_contain_text("The start must be in the future")
    day = page.evaluate("new Date(Date.now() + 2 * 86400000).toISOString().slice(0, 10)")
    page.get_by_label("Start by itself at").fill(f"{day}T09:00")
    tap(olga, "Open it for entries")
    expect(page.locator("#status")).to_contain_text("09:00")
    (season,) = ok(organiser.get(f"/clubs/{club['id']}/seasons"))["results"]
    assert (season["format"], season["playoff"], season["until"]) == ("knockout", None, {"wins": 2})
    assert season["clock"].items() >= {"turn_seconds": 86_400, "on_timeout": "forfeit"}.items()
    assert season["options"]["center_stacks"] == 5
    assert season["starts_at"].startswith(f"{day}T00:00")
    olga.forgive("status of 4")


@pytest.mark.long
def test_a_seasons_table_names_it_leads_back_to_it_and_offers_no_pause_or_rematch(visit, site):
    ann, bob, olga = guests(site, "Ann", "Bob", "Olga")
    league = League(olga, [ann, bob])
    game = {"id": league.active()[0]["current_game"]}
    player, watcher = visit(**SMALL_PHONE).sign_in_as(ann), visit().sign_in_as(olga).sit(game)
    player.page.goto("/")
    player.page.get_by_role("link", name="Season: Winter").tap()
    expect(player.page.locator("#banner")).to_contain_text("Members of the club can watch")
    tap(player, "OK", "Menu")
    expect(player.control("Offer a draw")).to_be_visible()
    expect(player.control("Ask for a pause")).to_have_count(0)
    tap(player, "Close")

    expect(watcher.page.locator("#banner")).to_have_text("You are watching this game.")
    expect(watcher.page.locator("#headline")).to_contain_text("Waiting for")
    expect(watcher.page.locator("#buttons > *")).to_have_count(0)
    far, near = (each.bounding_box()["width"] for each in watcher.page.locator(".place").all())
    assert near == far
    league.beat(ann, bob)
    for visitor in (player, watcher):
        expect(visitor.page.locator("#buttons > *")).to_have_text(["Go to the season"])
    tap(watcher, "Menu", "Was this deal fair?")
    expect(watcher.page.get_by_role("dialog")).to_contain_text("fair")
    player.page.locator("#heading").get_by_text("Winter").tap()
    expect(player.page.locator("#champion")).to_have_text("Champion Ann")


@pytest.mark.long
def test_a_seasons_tables_and_its_games_download(visit, site):
    players = guests(site, "Ann", "Bob", "Cy")
    league = League(site.player(), players, playoff=2)
    league.play_out(*players)
    member = following(visit, players[2], league.season)

    def download(name):
        with member.page.expect_download() as file:
            tap(member, name)
        return file.value.path().read_text("utf-8-sig").splitlines()

    assert len(download("Cross-table as CSV")) == 1 + 3
    assert len(download("Bracket as CSV")) == 1 + 1
    assert len([json.loads(line) for line in download("JSON")]) == 3 + 1


@pytest.mark.long
def test_a_clubs_link_lets_a_newcomer_into_a_site_that_is_for_the_invited(visit, tmp_path):
    with running_site(tmp_path) as closed:
        club = found(closed.player())
        closed.stop()
        closed.environment["CARDPOST_SIGN_UP"] = "invited"
        closed.start()
        jo = visit(**SMALL_PHONE)
        jo.page.goto(f"{closed.url}/clubs")
        jo.page.get_by_label("The club's name").fill("Gatecrashers")
        jo.page.get_by_label("Your name").fill("Jo")
        tap(jo, "Found the club")
        expect(jo.page.locator("#found .error")).to_contain_text("invit")
        jo.page.goto(club["invite_url"])
        jo.page.get_by_label("Your name").fill("Jo")
        tap(jo, "Join the club")
        expect(jo.page.locator("#size")).to_have_text("2 members")
        jo.page.close()
        jo.forgive("403")


@pytest.mark.long
def test_namesakes_keep_the_numbers_that_they_have_in_the_club(visit, site):
    olga, first, second = site.player(), *(site.client() for _ in range(2))
    for gran in (first, second):
        gran.open_session("/guests", name="Gran")
    league = League(olga, [first, second, site.player()], start=False)
    ok(league.act("withdraw", player_id=first.id))
    ok(league.act("start"))
    ok(league.act("join", player_id=first.id))
    page = visit().sign_in_as(olga).page
    page.goto(f"/seasons/{league.season['id']}")
    expect(page.locator("#rulings")).to_contain_text(re.compile(r"Gran \(1\)\W* as a latecomer"))

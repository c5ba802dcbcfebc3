"""Offers, chat and rematches, from a browser against an API client."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.clients import ok
from tests.support.tables import SEED
from tests.support.waiting import wait_for

pytestmark = pytest.mark.long


def from_menu(visitor, item):
    visitor.control("Menu").tap()
    visitor.control(item).tap()


def test_a_pause_is_accepted_and_ended_and_time_is_given(seated):
    ann, game, me, rival = seated()
    banner = ann.page.locator("#banner")
    ok(rival.act(game, "pause"))
    expect(banner).to_contain_text("would like a pause")
    ann.control("Accept").tap()
    expect(ann.page.locator("#aside")).to_have_text("Paused")
    ann.control("Resume").tap()
    expect(banner).to_be_hidden()

    ok(me.move(game, "discard 8c s1"))
    ok(rival.post("/me/vacation", json={"days": 2}))
    expect(ann.page.locator("#aside")).to_contain_text("On vacation · 5 days left")
    from_menu(ann, "Give more time")
    ann.control("1 day").tap()
    expect(ann.page.locator("#aside")).to_contain_text("6 days left")


def test_the_menu_says_whose_deadline_it_is(seated):
    ann, game, me, rival = seated()
    ann.control("Menu").tap()
    expect(ann.page.get_by_role("dialog")).to_contain_text("Your deadline is")
    ann.control("Close").tap()
    ok(me.move(game, "discard 8c s1"))
    expect(ann.page.locator("#headline")).to_contain_text("Waiting for")
    ann.control("Menu").tap()
    expect(ann.page.get_by_role("dialog")).to_contain_text(f"The deadline for {rival.name} is")


def test_a_draw_is_agreed_and_the_rematch_is_joined(seated):
    ann, game, _, rival = seated()
    from_menu(ann, "Offer a draw")
    ann.control("Take back").wait_for()
    ok(rival.act(game, "draw"))
    expect(ann.page.locator("#headline")).to_have_text("A draw")
    again = ok(rival.act(game, "rematch"))
    ann.control("Join rematch").tap()
    ann.page.wait_for_url(f"**/{again['id']}")
    assert rival.look(again)["status"] == "active"


def test_chat_is_counted_read_as_text_answered_and_muted(seated):
    ann, game, me, rival = seated()
    ok(rival.act(game, "chat", text="<img src=x> hello"))
    ann.control("Chat, 1 unread").tap()
    ann.page.get_by_label("Message", exact=True).fill("Hi")
    ann.control("Send").tap()
    lines = ann.page.get_by_label("Messages").locator("li > bdi")
    expect(lines).to_have_text(["<img src=x> hello", "Hi"])
    ann.page.get_by_label("Mute").tap()
    expect(lines).to_have_text(["Hi"])
    assert me.look(game)["chat"] == {"last": 2, "seen": 2, "muted": True}


def test_a_player_is_blocked_at_the_table_and_unblocked_on_the_account_page(seated):
    ann, _, me, rival = seated()
    from_menu(ann, "Block a player")
    ann.control(f"Block {rival.name}").tap()
    expect(ann.page.get_by_text("is blocked")).to_be_visible()
    ann.page.goto("/account")
    ann.control(f"Unblock: {rival.name}").tap()
    wait_for(lambda: not ok(me.get("/me/blocks"))["results"])


def test_last_times_rules_go_to_a_player_by_name_and_to_the_lobby(visit, site):
    me, rival = site.player(), site.player()
    clock = {"turn_seconds": 7200, "on_timeout": "forfeit"}
    options = {"rules": "family", "payoff_size": 12}
    last = me.create(rival, options=options, clock=clock, vacations=False)
    ann = visit().sign_in_as(me)
    ann.page.goto("/new")
    ann.page.get_by_role("button", name="As last time").tap()
    ann.page.get_by_label("Opponent").select_option("A player, by name")
    ann.page.get_by_label("Their username").fill(rival.name.upper())
    ann.control("Invite").tap()
    expect(ann.page.get_by_text(f"{rival.name} is invited")).to_be_visible()
    assert all(ann.game()[term] == last[term] for term in ("options", "clock", "vacations"))

    ann.page.goto("/lobby")
    ann.control("Open a game to anyone").tap()
    ann.control("Invite").tap()
    expect(ann.page.get_by_text("open to anyone")).to_be_visible()
    stranger = visit()
    stranger.page.goto("/lobby")
    stranger.page.get_by_role("link", name=me.name).tap()
    stranger.page.get_by_label("Your name").fill("Jo")
    stranger.control("Take my seat").tap()
    ann.control("Menu").wait_for()


@pytest.mark.parametrize(
    ("seconds", "passed", "shown"),
    [(600, 30, "9 minutes left"), (259_200, 1800, "2 days 23 hours left")],
)
def test_the_time_left_is_the_servers_on_a_phone_that_is_slow(visit, site, seconds, passed, shown):
    me = site.player()
    game = me.start(site.player(), seed=SEED, clock={"turn_seconds": seconds - passed})
    ann = visit().sign_in_as(me)
    ann.page.clock.set_system_time(datetime.now(UTC) - timedelta(minutes=5))
    expect(ann.sit(game).page.locator("#aside")).to_have_text(shown)


def test_passing_for_me_is_on_until_i_say_otherwise(visit, site):
    ann = visit()

    def deal():
        ann.page.goto("/new?against=bot")
        ann.control("Deal").tap()
        ann.control("Menu").wait_for()
        return ann.game()["seats"][0]["auto_pass"]

    assert deal() is True
    ann.control("Menu").tap()
    ann.page.get_by_label("Pass for me").tap()
    wait_for(lambda: ann.page.evaluate("localStorage['auto-pass']"))
    assert (ann.game()["seats"][0]["auto_pass"], deal()) == (False, False)


def test_a_rematch_is_offered_only_to_the_other_and_only_while_it_stands(seated):
    ann, game, me, rival = seated()
    ok(me.act(game, "resign"))
    theirs = ok(rival.act(game, "rematch"))
    expect(ann.control("Join rematch")).to_be_visible()
    ok(rival.act(theirs, "cancel"))
    expect(ann.control("Rematch")).to_be_visible()
    ok(me.act(game, "rematch"))
    expect(ann.control("Go to rematch")).to_be_visible()


def test_the_tour_of_my_games_goes_on_from_one_against_a_bot(visit, site):
    me = site.player()
    other, game = me.start(site.player(), seed=SEED), me.start({"bot": "easy"}, seed=SEED)
    ann = visit().sign_in_as(me).sit(game)
    ann.tap_move("discard 8c s1")
    ann.control("Done").tap()
    expect(ann.page.locator("#side-story")).to_contain_text("Easy bot discarded")
    expect(ann.page.locator("#headline")).to_have_text("Your turn")
    ann.control("Next game").tap()
    ann.page.wait_for_url(f"**/games/{other['id']}")


def test_a_game_that_i_have_left_no_longer_waits_for_others(visit, site):
    me = site.player()
    ok(me.act(me.start(site.player(), site.player()), "resign"))
    page = visit().sign_in_as(me).page
    page.goto("/")
    expect(page.locator("#games section")).to_have_text(re.compile("^Finished.*You are out"))

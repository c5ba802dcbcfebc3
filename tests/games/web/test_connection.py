import signal

import pytest
from playwright.sync_api import expect

from tests.support.clients import ok
from tests.support.tables import TO_PAYOFF

pytestmark = pytest.mark.long

TURN = [*TO_PAYOFF[:3], "discard 9h s1"]


def test_a_turn_played_offline_shows_at_once_and_is_sent_later(seated):
    ann, game, me, bob = seated()
    ann.context.set_offline(True)
    for move in TURN:
        ann.tap_move(move)
    ann.control("Done").tap()
    expect(ann.page.locator("#headline")).to_have_text("Reconnecting…")
    expect(ann.target("s1")).to_have_text("9")
    assert me.look(game)["seq"] == 1
    ann.context.set_offline(False)
    ann.expect_moves(*TURN)
    bob.play_turn(game)
    ann.expect_table(me.look(game))
    ann.forgive("ERR_INTERNET_DISCONNECTED")


def test_a_discard_made_offline_is_announced_once(seated):
    ann, _, _, _ = seated()
    ann.context.set_offline(True)
    expect(ann.page.locator("#headline")).to_have_text("Reconnecting…")
    ann.tap_move("discard 9h s1")
    expect(ann.page.locator("#detail")).to_contain_text("Your moves are kept")
    expect(ann.control("Done")).to_have_count(0)
    expect(ann.page.get_by_role("log").get_by_text("Ending your turn.")).to_have_count(1)
    ann.forgive("ERR_INTERNET_DISCONNECTED")


def test_a_game_survives_a_restart_of_the_server(seated, site):
    ann, game, me, bob = seated()
    ann.tap_move(TURN[0])
    ann.expect_moves(TURN[0])
    site.stop(signal.SIGKILL)
    try:
        for move in TURN[1:]:
            ann.tap_move(move)
        expect(ann.page.locator("#headline")).to_have_text("Reconnecting…")
    finally:
        site.start()  # later tests share it
    ann.expect_moves(*TURN)
    bob.play_turn(game)
    ann.expect_table(me.look(game))
    ann.forgive("net::ERR_")


def test_a_move_whose_answer_is_lost_is_not_made_twice(seated):
    ann, game, me, _ = seated()

    def lose_the_answer(route):
        assert route.fetch().ok
        route.abort()

    ann.page.route("**/moves", lose_the_answer, times=1)
    ann.tap_move("play Ks c1")
    ann.tap_move("play 2c c1")
    ann.expect_moves("play Ks c1", "play 2c c1")
    ann.expect_table(me.look(game))
    expect(ann.page.locator("#notice")).to_be_empty()
    ann.forgive("ERR_FAILED")


def test_moves_that_never_left_are_sent_when_the_page_is_opened_again(seated):
    ann, game, me, _ = seated()
    ann.page.route("**/moves", lambda route: route.abort())
    for move in TURN[:2]:
        ann.tap_move(move)
    ann.page.goto("about:blank")
    ann.page.unroute("**/moves")
    ann.sit(game).expect_moves(*TURN[:2])
    ann.expect_table(me.look(game))
    ann.forgive("ERR_FAILED")


def test_leaving_the_page_sends_a_discard_that_is_still_held(seated):
    ann, game, me, _ = seated()
    ann.tap_move("discard 9h s1")
    ann.control("Your games").tap()
    expect(ann.page.get_by_role("heading", name="Waiting for others")).to_be_visible()
    assert me.look(game)["to_move"] == [1]


def test_a_move_overtaken_from_another_device_is_put_back_and_says_why(seated):
    ann, game, me, _ = seated()
    ann.context.set_offline(True)
    ann.tap_move("play As c1")
    ok(me.move(game, "play Ks c2"))
    ann.context.set_offline(False)
    expect(ann.page.locator("#notice")).to_contain_text("The game has moved on")
    ann.expect_table(me.look(game))
    ann.expect_moves("play Ks c2")
    ann.forgive("ERR_INTERNET_DISCONNECTED|409")


def test_moves_get_through_with_the_game_open_in_five_windows(seated):
    ann, _, _, _ = seated()
    for _ in range(4):
        other = ann.context.new_page()
        other.goto(ann.page.url)
        other.get_by_role("button", name="Menu").wait_for()
    ann.page.bring_to_front()
    ann.tap_move("play As c1")
    expect(other.locator('[data-target="c1"]')).to_have_text("A")


def test_a_table_that_has_been_signed_out_says_so(seated):
    ann, _, me, _ = seated()
    me.delete("/session", headers={"Authorization": ""})
    ann.tap_move("play As c1")
    expect(ann.page.locator("#notice")).to_contain_text("You have been signed out.")
    ann.forgive("401|404")


def test_a_table_loads_in_under_150_kb(seated, visit):
    _, game, me, bob = seated()
    while game["seq"] < 100:
        game = (me, bob)[game["to_move"][0]].play_turn(game)
    ann, sizes = visit().sign_in_as(me), []
    wire = ann.context.new_cdp_session(ann.page)
    wire.send("Network.enable")
    wire.on("Network.loadingFinished", lambda load: sizes.append(load["encodedDataLength"]))
    ann.sit(game).expect_table(me.look(game))
    assert 20_000 < sum(sizes) < 150_000

import pytest
from playwright.sync_api import expect

from tests.support.clients import ok
from tests.support.tables import SEED, TO_PAYOFF

pytestmark = pytest.mark.long


def choose(visitor, *controls):
    for name in controls:
        visitor.control(name).tap()


def expect_qr_code(visitor):
    visitor.page.get_by_text("QR code", exact=True).tap()
    picture = visitor.page.get_by_role("img", name="A QR code of this link").locator("svg")
    picture.scroll_into_view_if_needed()
    assert picture.bounding_box()["height"] >= 200


def test_a_friend_watches_by_a_link_until_the_other_player_ends_it(seated, visit):
    ann, game, me, rival = seated()
    bob, friend, referers = visit().sign_in_as(rival).sit(game), visit(), []
    choose(ann, "Menu", "Share this game", "Make a link")
    url = ann.page.get_by_role("textbox", name="Your link for watching").input_value()
    expect_qr_code(ann)
    friend.page.on("request", lambda request: referers.append(request.headers.get("referer", "")))
    friend.page.goto(url)
    friend.control("Menu").wait_for()
    ok(me.move(game, "discard 9h s1"))
    expect(friend.page.locator("#headline")).to_have_text(f"Waiting for {rival.name}")
    expect(friend.page.locator(".held")).to_have_count(0)

    expect(bob.page.locator("#banner")).to_contain_text("This game is shared by a link.")
    choose(bob, "Links")
    expect(bob.page.get_by_role("dialog")).to_contain_text(f"made by {me.name}")
    choose(bob, "End this link")
    expect(friend.page.get_by_role("heading", name="This link does not work")).to_be_visible()
    expect(ann.page.locator("#banner")).to_be_hidden()
    expect(ann.page.get_by_role("textbox", name="Your link for watching")).to_be_hidden()
    assert any(referers)
    assert "watch" not in "".join(referers)
    friend.forgive("404")


def test_a_player_who_follows_a_link_is_shown_the_way_to_her_seat(seated):
    ann, game, me, bob = seated()
    ann.page.goto(ok(bob.act(game, "links"), 201)["url"])
    ann.control("Menu").wait_for()
    expect(ann.page.locator(".held")).to_have_count(0)
    choose(ann, "Go to my seat")
    ann.expect_table(me.look(game))


def test_a_replay_opens_at_the_chosen_move_with_no_account(seated, visit):
    ann, game, me, _ = seated()
    watch = ok(me.act(game, "links"), 201)["code"]
    ok(me.move(game, *TO_PAYOFF))
    ok(me.act(game, "resign"))
    ann.page.goto(f"/games/{game['id']}/replay#2")
    choose(ann, "On a move", "Menu", "Share from this move", "Make a link")
    friend = visit()
    friend.page.goto(ann.page.get_by_role("textbox", name="Your link to the replay").input_value())
    expect(friend.page.get_by_role("slider")).to_have_value("3")
    expect(friend.page.locator("#hands").get_by_role("img")).to_have_count(2)
    expect(friend.control("Review")).to_be_visible()
    friend.page.goto(f"/games/{game['id']}/replay?watch={watch}")
    expect(friend.page.get_by_role("slider")).to_have_value("1")
    expect(friend.page.locator("#hands")).to_be_hidden()


def test_an_invitation_has_the_share_sheet_and_a_qr_code(site, visit):
    me = site.player()
    game, ann = me.create({"invite": "link"}), visit().sign_in_as(me)
    ann.page.add_init_script("navigator.share = async (data) => { window.shared = data; }")
    ann.page.goto(f"/games/{game['id']}")
    choose(ann, "Share")
    assert ann.page.evaluate("shared") == {"url": game["seats"][1]["invite_url"]}
    expect_qr_code(ann)


def test_a_note_survives_a_lost_connection_and_shows_on_another_device(seated, visit):
    ann, game, me, _ = seated()
    tablet = visit().sign_in_as(me).sit(game)
    choose(ann, "Menu", "My note")
    ann.page.get_by_role("textbox", name="My note").fill("<b>Keep</b> the 9")
    ann.page.route("**/seat", lambda route: route.abort())  # the page sends `seen` there too
    choose(ann, "Save")
    expect(ann.page.get_by_role("alert")).to_contain_text("cannot be reached")
    ann.page.unroute("**/seat")
    with ann.page.expect_response(lambda answer: "Keep" in (answer.request.post_data or "")):
        choose(ann, "Close")
    choose(tablet, "Menu", "My note")
    expect(tablet.page.get_by_role("textbox", name="My note")).to_have_value("<b>Keep</b> the 9")
    ann.forgive("ERR_FAILED")


def test_another_device_acts_out_only_what_was_not_yet_seen(site, visit):
    me, rival = site.player(), site.player()
    game = rival.start(me, seed=SEED)
    ok(rival.move(game, *TO_PAYOFF[:2]))
    phone = visit().sign_in_as(me)
    with phone.page.expect_response("**/seat"):
        phone.sit(game)
    phone.page.close()
    ok(rival.move(game, TO_PAYOFF[2]))
    tablet = visit().sign_in_as(me).sit(game)
    tablet.expect_table(me.look(game))
    expect(tablet.page.get_by_role("log").locator("p")).to_have_count(1)

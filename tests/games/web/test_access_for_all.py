from urllib.parse import urlencode

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.apps import asking, register
from tests.support.browsers import DESKTOP, SMALL_PHONE
from tests.support.clients import ok
from tests.support.clubs import every_page
from tests.support.daily import finish_both
from tests.support.tables import SEED

pytestmark = pytest.mark.long

# Spider's ten columns cannot each be 44 pixels wide on a phone.
TOO_SMALL = """() => [...document
  .querySelectorAll("button:not(.column), .button, select, label.check, summary")]
  .filter((each) => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.outerHTML)"""


def check(visitor, showing):
    page = visitor.page
    expect(page.get_by_text(showing).filter(visible=True).first).to_be_visible()
    faults = Axe().run(page).response["violations"]
    assert [(fault["id"], [node["html"] for node in fault["nodes"]]) for fault in faults] == []
    assert page.evaluate(TOO_SMALL) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


on_each_device = pytest.mark.parametrize(
    "device",
    [SMALL_PHONE, {**DESKTOP, "color_scheme": "dark"}],
    ids=["small phone", "dark desktop"],
)


@on_each_device
def test_axe_finds_no_fault_and_all_can_be_tapped_on_every_page(visit, site, device):
    players = [site.player() for _ in range(4)]
    me, friend = players[:2]
    waiting = me.create({"invite": "link"}, {"invite": "link"}, seed=SEED)
    cancelled = ok(me.act(me.create(friend), "resign"))
    finished = ok(me.act(me.start(friend, rated=True), "resign"))
    ok(friend.patch("/me/preferences", json={"leaderboards": True}))
    tables = [
        me.start(friend, seed=SEED, options={"rules": "family"}),
        me.start(*players[1:], seed=SEED, options={"center_stacks": 8}),
    ]
    for game in tables:
        while game["seq"] < 80 or game["to_move"] != [0]:
            game = players[game["to_move"][0]].play_turn(game)

    tries = finish_both(me)
    app = register(me, confidential=True)
    friend.create({"invite": "anyone"})
    ok(friend.act(tables[1], "draw"))
    ok(friend.act(tables[1], "chat", text="Well played! " * 9))
    poker = me.start(*[{"bot": "easy"}] * 4, game="spit_in_the_ocean")
    crowd = [site.player() for _ in range(9)] + players[1:]
    spoons, speed = me.start(*crowd, game="spoons"), me.start(friend, game="speed")
    for game, seated in ((spoons, crowd), (speed, [friend])):
        for player in (me, *seated):
            ok(player.move(game, "ready"))
    spider = me.create(game="spider", seed=SEED)
    for _ in range(5):
        ok(me.move(spider, "deal"))

    stranger, member = visit(**device), visit(**device).sign_in_as(me)
    guest = visit(**device).sign_in_as(site.client().open_session("/guests", name="Jo"))
    for visitor, path, showing in [
        (stranger, "/", "Your turn, whenever"),
        (stranger, "/sign-in", "Played as a guest?"),
        (stranger, "/sign-up", "At least 8"),
        (stranger, "/nothing", "No such page"),
        (stranger, f"/games/{waiting['id']}", "not open to you"),
        (stranger, waiting["seats"][1]["invite_url"], "invites you"),
        (guest, "/", "No games yet"),
        (guest, "/account", "Copy link"),
        (member, "/", "Finished"),
        (member, "/account", "Days left"),
        (member, "/notices", "Time running short"),
        (member, "/developers", "Pocket cards"),
        (member, f"/oauth/authorize?{urlencode(asking(app))}", "It asks to"),
        (stranger, "/reset", "sends no mail"),
        (stranger, "/lobby", "1 seat"),
        (stranger, "/confirm/nothing", "does not work"),
        (member, f"/games/{waiting['id']}", "Copy link"),
        (member, f"/games/{cancelled['id']}", "was cancelled"),
        (member, f"/games/{finished['id']}", "won"),
        (member, f"/games/{finished['id']}/replay", "Pay-off cards left"),
        (member, "/history", "Your record"),
        (member, f"/players/{finished['seats'][1]['player_id']}", "Your lead in wins"),
        (member, "/leaderboard", friend.name),
        (stranger, "/daily", "Against the expert"),
        (member, "/daily", "Your place"),
        (member, f"/games/{tries[0]['id']}", "Share result"),
        (member, f"/games/{spider['id']}", "Score"),
        (member, f"/games/{poker['id']}", "Hand 1 of"),
        (member, f"/games/{spoons['id']}", "Round 1"),
        (member, f"/games/{speed['id']}", "left"),
        (member, "/new?game=spoons", "Opponent 2"),
        (member, "/new?game=spider", "Two suits"),
        *[(member, f"/games/{game['id']}", "Your turn") for game in tables],
    ]:
        visitor.page.goto(path)
        check(visitor, showing)
    for button, showing in [
        ("Rules", "The aim"),
        ("Menu", "Resign"),
        ("Chat, 1 unread", "Well played"),
    ]:
        member.control(button).click()
        check(member, showing)
        member.control("Close").click()
    stranger.page.goto("/new")
    stranger.page.get_by_text("House rules", exact=True).click()
    check(stranger, "Center stacks")
    stranger.forgive("404")


@on_each_device
def test_axe_finds_no_fault_and_all_can_be_tapped_in_a_club(visit, site, device):
    me, *players = (site.player() for _ in range(4))
    link, club, form, coming, running, over = every_page(me, *players, name="Winter")
    stranger, organiser = visit(**device), visit(**device).sign_in_as(me)
    player = visit(**device).sign_in_as(players[0])
    for visitor, path, showing in [
        (stranger, link, "You are invited"),
        (stranger, club, "not open to you"),
        (player, "/", "Coming seasons"),
        (player, running, "Your games"),
        (organiser, "/clubs", "4 members"),
        (organiser, club, "Who has beaten whom"),
        (organiser, form, "Who meets whom"),
        (organiser, coming, "Start the season"),
        (organiser, over, "Cross-table"),
    ]:
        visitor.page.goto(path)
        check(visitor, showing)
    organiser.page.locator("#bracket button").click()
    check(organiser, "Have it played again")
    stranger.forgive("404")

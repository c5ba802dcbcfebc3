"""Each table at its start, its most crowded and its end, with the most seats and long names."""

from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.games.catalog.speed.kit import RACE
from tests.support.clients import good_move, ok
from tests.support.layout import faults_at_each_size
from tests.support.tables import SEED
from tests.support.waiting import wait_for

pytestmark = pytest.mark.long

FOUR_AT_THE_DEAL = "ladle-2189"  # of thirteen seats at Spoons, one is dealt four of a kind
LONG_COLUMN = "long-241"  # of two suits, whose first column can be made very long
NAMES = ["Grandmother.Wilhelmina.Maxwell", "Great-Uncle.Bartholomew.Warmly", "W" * 30]


@pytest.fixture(scope="module")
def players(site):
    mark = uuid4().hex[:2]
    return [site.player(f"{NAMES[n % 3][:-4]}{mark}{n:02}") for n in range(13)]


@pytest.fixture
def table(visit, players):
    """Give the first player's browser. What is wrong is gathered, so that one run shows it all."""
    visitor, faults = visit().sign_in_as(players[0]), []

    def check(name, headline):
        expect(visitor.page.locator("#headline")).to_contain_text(headline)
        faults.extend(faults_at_each_size(visitor.page, name))

    visitor.check = check
    yield visitor
    assert not faults, "\n".join(faults)


def test_spite_and_malice(table, players):
    me, options = players[0], {"center_stacks": 8}
    table.sit(me.start(players[1], seed=SEED, hints=True))
    table.check("spite-start", "Your turn")

    game = me.start(*players[1:4], seed=SEED, options=options, hints=True)
    for turn in range(1000):
        player = players[game["to_move"][0]]
        game = player.look(game)
        discards = [move for move in game["legal_moves"] if move.startswith("discard")]
        if turn > 70 and game["you"] == 0 and discards:
            break
        plays = turn % 2 or not discards
        game = ok(player.move(game, good_move(game) if plays else discards[turn % 3 % 2]))
    table.sit(game).check("spite-crowded-aim", "Your turn")
    table.control("Hide the aim").tap()
    table.check("spite-crowded", "Your turn")
    game = ok(me.move(game, discards[0]))
    table.check("spite-waiting", f"Waiting for {players[1].name}")
    for player in (players[1], players[3], me):
        ok(player.act(game, "resign"))
    table.check("spite-end", "You lost")


def test_spider(table, players):
    me = players[0]
    game = me.create(game="spider", options={"suits": 2}, seed=LONG_COLUMN)
    table.sit(game).check("spider-start", "Score 500")
    while True:
        onto_first = [move for move in game["legal_moves"] if move.split()[2:3] == ["c1"]]
        if not (onto_first or "deal" in game["legal_moves"]):
            break
        game = ok(me.move(game, (onto_first or ["deal"])[0]))
    assert len(game["view"]["columns"][0]) >= 26
    table.sit(game).control("Hide the aim").tap()
    table.check("spider-crowded", "Score")
    table.page.set_viewport_size({"width": 844, "height": 390})
    readable = table.page.locator('[data-target="c1"] .tier:not(.down, .inner)')
    assert min(readable.evaluate_all("(all) => all.map((each) => each.offsetHeight)")) >= 14
    table.control("Hint").tap()
    table.control("Yes, show me").tap()
    table.control("Do it").wait_for()
    table.check("spider-hint", "Hint")
    ok(me.act(game, "resign"))
    table.check("spider-end", "Not won")


def test_spit_in_the_ocean(table, players):
    me, options = players[0], {"hands": 2, "chips": 20}
    game = me.start(*players[1:5], game="spit_in_the_ocean", seed=SEED, options=options)

    def play_until(done, choose):
        while not done(now := wait_for(lambda: is_dealt(me.look(game)))):
            player = players[now["to_move"][0]]
            legal = player.look(game)["legal_moves"]
            ok(player.move(game, next(m for m in choose(now) if m in legal)))

    def is_dealt(now):
        return (now["result"] or now["view"]["phase"] != "deal") and now

    def unevenly(now):
        """Some leave the first hand sooner than others, so that the second has side pots."""
        seat, view = now["to_move"][0], now["view"]
        folds = view["hand"] == 1 and seat in (1, 2) and view["players"][seat]["paid"] > 3 * seat
        return (
            ["fold"] * folds
            + ["raise"] * (view["pot"] < 30 * view["hand"] ** 2)
            + ["bet", "call", "check", "draw"]
        )

    play_until(lambda now: now["to_move"] == [0], lambda _: ["check"])
    table.sit(game).check("poker-start", "Your bet")
    table.control("Hide the aim").tap()
    play_until(
        lambda now: (
            now["to_move"] == [0] and len(now["legal_moves"]) == 3 and "raise" in now["legal_moves"]
        ),
        unevenly,
    )
    table.sit(game).check("poker-crowded", "Your")
    play_until(lambda now: now["view"]["hand"] == 2, unevenly)
    table.sit(game).check("poker-showdown", "You ")
    play_until(lambda now: now["result"], unevenly)
    table.sit(game)
    table.control("Rematch").wait_for()
    table.check("poker-end", "You lost")
    expect(table.page.locator(".pots li").first).to_contain_text("Main pot")
    expect(table.page.locator(".pots li").nth(1)).to_contain_text("Side pot")


def test_spoons(table, players):
    me, terms = players[0], {"game": "spoons", "options": {"lives": 6}, "seed": FOUR_AT_THE_DEAL}
    table.sit(me.start(*[{"bot": "easy"}] * 12, **terms)).check("spoons-start", "Ready?")

    game = me.start(*players[1:], **terms)
    table.sit(game).check("spoons-waiting", "Ready?")
    for player in players:
        ok(player.move(game, "ready"))
    first = next(each for each in players if "grab" in each.look(game)["legal_moves"])
    ok(first.move(game, "grab"))
    table.check("spoons-crowded", "Grab a spoon!")
    for player in [each for each in players if each is not first][:-1]:
        ok(player.move(game, "grab"))
    table.check("spoons-round", "You are safe")
    ok(players[2].act(game, "resign"))
    table.check("spoons-end", "You won")


def test_speed(table, players):
    me, rival = players[0], players[2]
    game = me.start(rival, game="speed", seed=RACE)
    table.sit(game).check("speed-start", "Ready?")
    for player in (me, rival):
        ok(player.move(game, "ready"))
    table.check("speed-crowded", "Go!")
    ok(rival.act(game, "resign"))
    table.check("speed-end", "You won")

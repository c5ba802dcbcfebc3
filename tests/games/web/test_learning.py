import re

import pytest
from playwright.sync_api import expect

from tests.support.clients import ok, play_out
from tests.support.layout import faults_at_each_size
from tests.support.tables import SEED, TO_PAYOFF

pytestmark = pytest.mark.long


def take_hint(visitor, first=True):
    visitor.control("Hint").tap()
    if first:
        visitor.control("Yes, show me").tap()
    return visitor.page.get_by_role("dialog", name="A hint")


def test_a_hint_explains_itself_and_can_be_played(visit, site):
    me = site.player()
    # Under a house rule the hint is the expert's, which goes for the pay-off card of this deal.
    game = me.start({"bot": "master"}, seed=SEED, options={"keep_wilds": True})
    ann = visit().sign_in_as(me).sit(game)
    hint = take_hint(ann)
    expect(hint).to_contain_text("your pay-off card, the 4 of hearts")
    expect(hint.get_by_role("listitem").first).to_have_text(
        "Play the ace of spades on center stack 1"
    )
    ann.control("Play it for me").tap()
    ann.expect_moves(*TO_PAYOFF)
    ann.expect_table(ann.game())
    expect(take_hint(ann, first=False).get_by_role("listitem").first).to_be_visible()


def test_a_hint_in_spider_lights_its_cards_a_step_at_a_time(visit, site):
    me = site.player()
    game = me.create(game="spider", options={"suits": 1}, seed=SEED)
    ann, made = visit().sign_in_as(me).sit(game), []
    hint = []
    while len(hint) < 2:
        take_hint(ann, first=not made)
        ann.control("Do it").wait_for()
        hint = ok(me.get(f"/games/{game['id']}/hint"))["moves"]
        for number, move in enumerate(hint):
            if move != "deal":
                _, source, target, count = move.split()
                expect(ann.target(source).locator(".hinted")).to_have_count(int(count))
                expect(ann.target(target).locator(".hinted-place")).to_have_count(1)
                expect(ann.page.locator("#detail")).not_to_contain_text(re.compile(r"column \d"))
            if number % 2 and move != "deal":
                ann.source(source).tap()
                ann.target(target).tap()
            else:
                ann.control("Do it").tap()
            made.append(move)
            ann.expect_moves(*made)
    expect(ann.page.locator("#aside")).to_contain_text("assisted")


def test_a_game_between_people_offers_no_hint_unless_it_was_made_so(seated):
    for hints in (False, True):
        ann, *_ = seated(hints=hints)
        expect(ann.page.locator("#headline")).to_have_text("Your turn")
        expect(ann.control("Hint")).to_have_count(int(hints))


def test_the_ending_leads_to_luck_and_skill_and_those_to_a_turning_point(visit, site):
    me, rival = site.player(), site.player("Lucky".ljust(32, "W"))
    game = me.start(rival, seed=SEED, options={"payoff_size": 6})
    game = play_out(game, me, rival)
    ann = visit().sign_in_as(me)
    ann.page.goto(f"/games/{game['id']}")
    expect(luck := ann.page.get_by_role("link", name="Was it luck?")).to_be_visible()
    assert faults_at_each_size(ann.page, "was-it-luck") == []
    luck.tap()
    expect(ann.page.locator("#chart svg.chances")).to_be_visible(timeout=60_000)
    expect(ann.page.locator("#told mark")).to_have_text(re.compile("won (mostly )?by|won, though"))
    won = 100 * (game["result"]["winners"] == [0])
    expect(ann.page.locator("#legend")).to_contain_text(f"Your chance: {won}%")

    analysis = ok(me.get(f"/games/{game['id']}/analysis"))
    own = ann.page.get_by_role("row", name=me.name).get_by_role("cell")
    shown = [int(text.replace("−", "-")) for text in own.all_inner_texts()]
    wanted = [100 * analysis["seats"][0][name] for name in ("luck", "skill")]
    assert shown == pytest.approx(wanted, abs=0.51)
    ann.page.get_by_role("button", name="Show this turning point").first.tap()
    expect(ann.page.locator("#slider")).to_have_value(str(analysis["turning_points"][0]["seq"]))
    expect(ann.page.locator("#told mark")).to_have_text(re.compile("^A turning point"))


def test_a_win_is_put_down_only_to_a_lead_that_the_winner_had(visit):
    page = visit().page
    page.goto("/")
    leads = [[0.3, 0.1], [0.3, -0.2], [-0.1, 0.2], [0.2, 0.2], [-0.12, 0], [-0.3, -0.1], [0.01, 0]]
    script = """async (leads) => {
      const pageScript = document.querySelector("script[src*='/pages/']").src;
      const { cause } = await import(new URL("../history/luck.js", pageScript));
      return leads.map((each) => cause(...each));
    }"""
    assert page.evaluate(script, leads) == ["cards", "cards", "play", "both", *["neither"] * 3]


def test_the_replay_shows_what_was_missed(seated):
    ann, game, me, rival = seated()
    ok(me.move(game, "discard 8c s1"))
    ok(rival.act(game, "resign"))
    ann.page.goto(f"/games/{game['id']}/replay#3")
    ann.control("Review").tap()
    ann.page.get_by_text("Pay-off cards that were left").tap()
    expect(ann.page.get_by_text("You left it in 1 turn.")).to_be_visible()
    ann.control("Show turn 1").tap()
    expect(ann.page.locator("#told")).to_contain_text("Play the ace of spades")
    ann.expect_table(game)

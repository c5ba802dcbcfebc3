import pytest
from playwright.sync_api import expect

from tests.support.clients import ok
from tests.support.tables import SEED, TO_PAYOFF

pytestmark = pytest.mark.long


def take_hint(visitor, first=True):
    visitor.control("Hint").tap()
    if first:
        visitor.control("Yes, show me").tap()
    return visitor.page.get_by_role("dialog", name="A hint")


def test_a_hint_explains_itself_and_can_be_played(visit, site):
    me = site.player()
    ann = visit().sign_in_as(me).sit(me.start({"bot": "expert"}, seed=SEED))
    hint = take_hint(ann)
    expect(hint).to_contain_text("your pay-off card, the 4 of hearts")
    expect(hint.get_by_role("listitem").first).to_have_text(
        "Play the ace of spades on center stack 1"
    )
    ann.control("Play it for me").tap()
    ann.expect_moves(*TO_PAYOFF)
    ann.expect_table(ann.game())
    expect(take_hint(ann, first=False).get_by_role("listitem").first).to_be_visible()


def test_hints_lead_a_game_of_spider_on(visit, site):
    me = site.player()
    game = me.create(game="spider", options={"suits": 1}, seed=SEED)
    ann, made = visit().sign_in_as(me).sit(game), []
    for number in range(4):
        expect(take_hint(ann, first=not number).get_by_role("listitem").first).to_contain_text(
            "column"
        )
        made += ok(me.get(f"/games/{game['id']}/hint"))["moves"]
        ann.control("Play it for me").tap()
        ann.expect_moves(*made)


def test_a_game_between_people_offers_no_hint_unless_it_was_made_so(seated):
    for hints in (False, True):
        ann, *_ = seated(hints=hints)
        expect(ann.page.get_by_text("Your turn").first).to_be_visible()
        expect(ann.control("Hint")).to_have_count(int(hints))


def test_the_replay_shows_what_was_missed(seated):
    ann, game, me, rival = seated()
    ok(me.move(game, "discard 8c s1"))
    ok(rival.act(game, "resign"))
    ann.page.goto(f"/games/{game['id']}/replay#3")
    ann.control("Review").tap()
    expect(ann.page.get_by_role("dialog")).to_contain_text(f"{me.name} missed 1 chance.")
    ann.control("Show turn 1").tap()
    expect(ann.page.locator("#told")).to_contain_text("Missed: play the ace of spades")
    ann.expect_table(game)

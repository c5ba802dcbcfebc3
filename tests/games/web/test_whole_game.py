from functools import partial

import pytest
from playwright.sync_api import expect

from tests.support.clients import good_move
from tests.support.tables import SEED
from tests.support.waiting import wait_for

pytestmark = pytest.mark.long


def with_a_known_deal(route):
    route.continue_(post_data=route.request.post_data_json | {"seed": SEED})


def skip_to_my_turn(page):
    # Skip may go by itself at any moment, so tap where it is and do not wait for it.
    skip = page.evaluate(
        """[...document.querySelectorAll("#buttons button")]
          .find((button) => button.textContent === "Skip")?.getBoundingClientRect().toJSON()"""
    )
    if skip:
        page.touchscreen.tap(skip["x"] + 10, skip["y"] + 10)
    return page.locator("#headline").text_content().startswith("Your turn")


def test_two_phones_go_from_an_invitation_to_the_end_by_taps_alone(visit):
    ann, bob = visit(), visit()
    ann.page.route("**/api/v1/games", with_a_known_deal)
    ann.page.goto("/")
    ann.control("Invite a friend").tap()
    ann.page.get_by_label("Your name").fill("Ann")
    ann.page.get_by_text("A short game").tap()
    ann.control("Get the invitation link").tap()
    bob.page.goto(ann.page.get_by_label("The link for player 2").input_value())
    expect(bob.page.get_by_text("Ann invites you to play Spite and Malice")).to_be_visible()
    bob.page.get_by_label("Your name").fill("Bob")
    bob.control("Take my seat").tap()
    for player in (ann, bob):
        player.page.locator(".center").wait_for()

    while (game := ann.game())["status"] == "active":
        player = (ann, bob)[game["to_move"][0]]
        wait_for(partial(skip_to_my_turn, player.page))
        move = good_move(player.game())
        player.tap_move(move)
        if not move.startswith("play"):
            player.control("Done").tap()
        wait_for(lambda: ann.game()["seq"] > game["seq"])

    for seat, player in enumerate((ann, bob)):
        outcomes = {(): "A draw", (1 - seat,): "You lost", (seat,): "You won"}
        expect(player.page.locator("#headline")).to_have_text(
            outcomes[(*game["result"]["winners"],)]
        )
        expect(player.control("New game")).to_be_visible()
        player.expect_table(player.game())

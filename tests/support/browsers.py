"""Real Chromium, on a real site."""

import re
import shutil
import time

from playwright.sync_api import expect

from games.engine.cards import a_rank, the_card
from tests.support.clients import Client, ok
from tests.support.waiting import wait_for

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = {**PHONE, "viewport": {"width": 360, "height": 740}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
# Playwright waits for a card to stop before it taps, so motion is left to the tests of motion.
_STILL = {"reduced_motion": "reduce"}
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def launch(playwright):
    return playwright.chromium.launch(executable_path=CHROMIUM, args=_QUIET)


def launch_profile(browser, folder):
    launcher = browser.browser_type.launch_persistent_context
    return launcher(folder, executable_path=CHROMIUM, args=_QUIET, **_STILL)


def spoken(card):
    return the_card(card).partition(" ")[2]


class Visitor:
    """Someone's browser. It keeps every error that its console shows."""

    def __init__(self, browser, site, **device):
        self.site, self.errors = site, []
        self.context = browser.new_context(base_url=site.url, **_STILL | (device or PHONE))
        self.context.set_default_timeout(20_000)
        self.page = self.open_tab()

    def open_tab(self, path=None):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        if path:
            page.goto(path)
        return page

    def forgive(self, pattern):
        """Chromium itself logs each request that fails, such as those that a test makes fail."""
        self.errors[:] = [error for error in self.errors if not re.search(pattern, error)]

    def sign_in_as(self, player):
        """Share a session with an API client, without going through the form."""
        if "cardpost_session" not in player.cookies:
            player.open_session()
        cookies = player.cookies.items()
        self.context.add_cookies(
            [{"name": k, "value": v, "url": self.site.url} for k, v in cookies]
        )
        return self

    def sit(self, game):
        self.page.goto(f"/games/{game['id']}")
        self.control("Menu").wait_for()
        return self

    def game(self, part=""):
        """Ask the server how the game on this page stands."""
        with Client(self.site.url) as client:
            client.cookies.update({each["name"]: each["value"] for each in self.context.cookies()})
            return ok(client.get(re.search(r"/games/\w+", self.page.url)[0] + part))

    def expect_moves(self, *moves):
        def logged():
            self.page.evaluate("0")  # lets Playwright run the test's routes
            events = self.game("/events")["results"]
            return tuple(event["data"]["move"] for event in events if event["type"] == "move")

        wait_for(lambda: len(logged()) >= len(moves))
        assert logged() == moves

    def expect_table(self, game):
        """Wait until the table has settled, with the cards that this game has."""
        view, label = game["view"], self.page.get_by_label
        mine = view["players"][game["you"]]
        for place, stack in enumerate(view["center"], 1):
            top = f"{spoken(stack[-1])}.*" if stack else "empty"
            needs = a_rank(len(stack) + 1)
            expect(
                label(re.compile(f"^Center stack {place}: {top}, needs {needs}"))
            ).to_be_visible()
        for seat, player in zip(game["seats"], view["players"], strict=True):
            whose = "Your" if player is mine else f"{seat['name']}'s"
            for place, pile in enumerate(player["side"], 1):
                cards = "( as .*?)?, on ".join(map(spoken, reversed(pile))) or "empty"
                pattern = f"^{re.escape(whose)} side pile {place}: {cards}( as [^,]*)?$"
                expect(label(re.compile(pattern))).to_be_visible()
            left = re.compile(f"^{re.escape(whose)} pay-off.* {player['payoff_count']} cards? left")
            expect(label(left)).to_be_visible()
        expect(self.control("Skip")).to_have_count(0)
        held = self.page.locator(".held")
        expect(held).to_have_count(len(mine["hand"]))
        assert sorted(each.get_attribute("data-source") for each in held.all()) == sorted(
            mine["hand"]
        )

    def control(self, name):
        page = self.page
        links = page.get_by_role("link", name=name, exact=True)
        return page.get_by_role("button", name=name, exact=True).or_(links)

    def source(self, name):
        return self.page.locator(f'[data-source="{name}"]').first

    def target(self, name):
        return self.page.locator(f'[data-target="{name}"]')

    def call_back(self, move):
        """Make a move that ends the turn, and call it back. Time stops, so the hold cannot end."""
        clock = self.context.clock
        clock.pause_at(time.time() + 2)
        self.tap_move(move)
        self.control("Call back").wait_for()
        clock.run_for(1000)
        self.control("Call back").tap()
        clock.resume()

    def tap_move(self, move):
        if move == "pass":
            self.control("Pass").tap()
        else:
            _, source, target = move.split()
            self.source(source).tap()
            self.target(target).tap()

"""Seasons up to the largest, on a phone and on paper. `SCREENSHOTS` keeps the sheets too."""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.games.web.test_seasons import following, guests, tap
from tests.support.browsers import SMALL_PHONE
from tests.support.clients import ok
from tests.support.clubs import act, found, propose

pytestmark = pytest.mark.long

LONG = "Wilhelmine von Württemberg"
RESTS = {"time_zone": "America/Los_Angeles", "days": ["mon", "wed", "sat"]}
WORDY_CLOCK = {"turn_seconds": 86_400, "spare_seconds": 604_800, "rests": RESTS}
SMALLEST_PRINT = """() => Math.min(...[...document.querySelectorAll(".frame bdi")]
  .map((each) => parseFloat(getComputedStyle(each).fontSize) * 72 / 96))"""


@pytest.fixture(scope="module")
def crowd(site):
    organiser = site.player()
    players = guests(site, *(f"{n:03} {LONG}"[: 32 if n % 2 else 11] for n in range(256)))
    return organiser, found(organiser, *players, name="W" * 32), players


def begin(crowd, size, **terms):
    organiser, club, players = crowd
    terms = {"name": "W" * 32, "games_at_once": 1, "clock": WORDY_CLOCK, **terms}
    season = ok(propose(organiser, club, **terms), 201)
    for player in players[:size]:
        ok(act(player, season, "join"))
    return ok(act(organiser, season, "start"))


def resign(crowd, pairing):
    loser = next(each for each in crowd[2] if each.id == pairing["players"][1]["player_id"])
    ok(loser.act({"id": pairing["current_game"]}, "resign"))


def with_the_most_to_print(route):
    """To play a large season out would take minutes, and only adds these lines to its sheet."""
    season = route.fetch().json()
    season["champion"] = season["standings"][0]
    for row, tie_break in zip(season["standings"], season["tie_breaks"], strict=False):
        row["tie_break"] = tie_break
    route.fulfill(json=season)


def check_one_sheet(page, name):
    page.route("**/api/v1/seasons/*", with_the_most_to_print)
    page.reload()
    expect(page.locator("#champion")).to_be_visible()
    for paper in ("A4", "Letter"):
        folder = os.environ.get("SCREENSHOTS")
        pdf = page.pdf(format=paper, path=folder and Path(folder, f"{name}-{paper}.pdf"))
        assert len(re.findall(rb"/Type\s*/Page\b", pdf)) == 1
    page.emulate_media(media="print")
    assert page.evaluate(SMALLEST_PRINT) >= 5.5


@pytest.mark.parametrize(
    ("format", "size"),
    [("round_robin", 16), ("round_robin", 40), ("knockout", 64)],
)
def test_a_season_prints_on_one_sheet(visit, crowd, format, size):
    season = begin(crowd, size, format=format, playoff=4 if format == "round_robin" else None)
    resign(crowd, season["pairings"][0])
    reader = following(visit, crowd[2][0], season, **SMALL_PHONE, locale="de", color_scheme="dark")
    check_one_sheet(reader.page, f"{format}-{size}")


def test_a_cross_table_of_six_fits_a_phone_whole(visit, crowd):
    page = following(visit, crowd[0], begin(crowd, 6)).page
    assert page.locator("#cross-table").evaluate("(it) => it.scrollWidth - it.clientWidth") == 0


def test_a_cross_table_of_64_keeps_its_names_and_its_place_as_results_come(visit, crowd):
    season = begin(crowd, 64, playoff=4)
    page = following(visit, crowd[2][0], season, **SMALL_PHONE, locale="de").page
    frame, last = page.locator("#cross-table"), page.locator("#cross-table tbody tr").last
    frame.scroll_into_view_if_needed()
    frame.evaluate("(it) => it.scrollTo(1500, it.scrollHeight)")
    resign(crowd, season["pairings"][0])
    expect(frame.locator(".won")).to_have_count(1)
    assert frame.evaluate("(it) => it.scrollLeft") == 1500
    expect(last.locator("th")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    check_one_sheet(page, "round_robin-64")


def test_a_bracket_of_256_is_shown_from_any_round_and_prints_whole(visit, crowd):
    season = begin(crowd, 256, format="knockout")
    reader = following(visit, crowd[0], season)
    page, boxes = reader.page, reader.page.locator("#bracket li:visible")
    expect(boxes).to_have_count(255)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.locator("#bracket button").first.tap()
    expect(page.get_by_role("dialog")).to_contain_text("Last 256")
    tap(reader, "Close")
    page.get_by_label("Show from").select_option(label="Quarter-finals")
    for pairing in season["pairings"][:2]:
        resign(crowd, pairing)
    expect(page.locator("#bracket .won")).to_have_count(2)
    expect(boxes).to_have_count(7)
    page.emulate_media(media="print")
    expect(boxes).to_have_count(255)
    check_one_sheet(page, "knockout-256")

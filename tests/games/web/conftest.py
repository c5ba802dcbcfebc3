import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browsers import CHROMIUM, Visitor, launch
from tests.support.tables import SEED

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("needs Chromium on the PATH")
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(browser, site):
    """Open a browser of one's own. The test fails if any shows an error in its console."""
    visitors = []

    def new_visitor(**device):
        visitors.append(Visitor(browser, site, **device))
        return visitors[-1]

    yield new_visitor
    errors = [error for visitor in visitors for error in visitor.errors]
    for visitor in visitors:
        visitor.context.close()
    assert errors == []


@pytest.fixture
def seated(visit, site):
    """Seat someone at the known deal, in a browser, against an API client."""

    def sit(device=(), **terms):
        me, rival = site.player(), site.player()
        game = me.start(rival, **{"seed": SEED, **terms})
        return visit(**dict(device)).sign_in_as(me).sit(game), game, me, rival

    return sit

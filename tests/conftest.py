import os
from contextlib import ExitStack

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.support.clients", "tests.support.sites")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("FORBID_SKIPS"):
        report.outcome, report.longrepr = "failed", f"Skips are forbidden: {report.longrepr[2]}"
    return report


@pytest.fixture
def new_client(db):
    from tests.support.clients import Client

    with ExitStack() as clients:
        yield lambda: clients.enter_context(Client())


@pytest.fixture
def nobody(new_client):
    return new_client()


@pytest.fixture
def ann(new_client):
    return new_client().sign_up("ann")


@pytest.fixture
def bob(new_client):
    return new_client().sign_up("bob")


@pytest.fixture
def cy(new_client):
    return new_client().sign_up("cy")


@pytest.fixture
def game(ann, bob):
    """A game between ann and bob, with ann to move. `tables.SEED` says what she holds."""
    from tests.support.tables import SEED

    return ann.start(bob, seed=SEED)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    from tests.support.sites import running_site

    with running_site(tmp_path_factory.mktemp("site")) as site:
        yield site

import pytest

from games.notices.chat_apps.service import PACE
from tests.support.chat_apps import PATHS
from tests.support.clients import ok
from tests.support.post import MINUTE


@pytest.fixture
def set_channel(apps):
    def set_one(organiser, club, kind="discord", **more):
        url = {} if kind == "telegram" else {"url": apps.url + PATHS[kind]}
        body = {"kind": kind, **url, **more}
        return ok(organiser.put(f"/clubs/{club['id']}/channel", json=body))["channel"]

    return set_one


@pytest.fixture
def heard(apps, post):
    """Let all that waits go, a message a second, and give the texts."""

    def hear():
        post.wait(2 * MINUTE)
        texts = []
        while said := apps.take():
            texts += [each.text for each in said]
            post.wait(PACE)
        return texts

    return hear

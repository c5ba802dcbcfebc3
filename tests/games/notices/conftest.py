import pytest

from games.notices.chat_apps import linking
from games.notices.chat_apps.service import PACE
from tests.support.chat_apps import TOKEN, running_chat_apps


@pytest.fixture
def apps(settings, monkeypatch):
    monkeypatch.setattr(linking, "_bot_names", {})
    with running_chat_apps() as apps:
        settings.PRIVATE_WEBHOOKS = True
        settings.TELEGRAM_TOKEN, settings.TELEGRAM_API = TOKEN, apps.url
        yield apps


@pytest.fixture
def link(apps, post):
    """Give a player a channel that is on, and has nothing under way."""

    def link_one(player, kind, **more):
        channel = apps.add(player, kind, **more)
        if linking.take_turn():
            linking.listen()
            post.wait()
            post.wait(PACE)
            apps.take()
            apps.tried.clear()
        return channel

    return link_one


@pytest.fixture
def olga(new_client):
    """She organises, and does not play."""
    return new_client().sign_up("olga")

"""The real service worker. Chromium has no push service here, so its PushManager is a stand-in."""

import pytest

from tests.support.clients import ok
from tests.support.pushbox import running_pushbox
from tests.support.sites import running_site
from tests.support.waiting import wait_for

pytestmark = pytest.mark.long

STAND_IN = """([made, key]) => {
  const subscription = (endpoint, key) => ({
    endpoint,
    options: { applicationServerKey: Uint8Array.from(
      atob(key.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0)) },
    toJSON: () => ({ ...made, endpoint }),
    unsubscribe: async () => (self.mine = null),
  });
  self.mine = subscription(made.endpoint, key);
  PushManager.prototype.getSubscription = async () => self.mine;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) =>
    (self.mine = subscription(`${made.endpoint}-renewed`, applicationServerKey));
}"""
# Only the browser's own events may be extended, so this one has a `waitUntil` of its own.
DROP = """() => new Promise((waitUntil) => {
  self.mine = null;
  dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil }));
})"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    settings = {"CARDPOST_PRIVATE_WEBHOOKS": "on"}
    with running_site(tmp_path_factory.mktemp("site"), settings=settings) as site:
        yield site


@pytest.fixture
def subscribed(site, visit):
    def subscribe(key=None):
        player = site.player()
        visitor = visit().sign_in_as(player)
        visitor.page.goto("/account")
        with visitor.context.expect_event("serviceworker") as started:
            visitor.page.evaluate("navigator.serviceWorker.register('/service-worker.js')")
        visitor.page.evaluate("navigator.serviceWorker.ready")
        made = pushbox.subscription(f"/{player.name}")
        ok(player.post("/me/devices", json=made | {"name": "Phone"}), 201)
        started.value.evaluate(STAND_IN, [made, key or ok(player.get("/site"))["push_key"]])
        load_a_page(visitor, started.value)
        return player, visitor, started.value

    with running_pushbox() as pushbox:
        yield subscribe


def load_a_page(visitor, worker):
    worker.evaluate("self.heard = false; addEventListener('message', () => (self.heard = true))")
    visitor.page.reload()
    wait_for(lambda: worker.evaluate("self.heard"))
    worker.evaluate("renewing")


def devices(player):
    found = ok(player.get("/me/devices"))["results"]
    return [(each["name"], each["endpoint"].endswith("-renewed")) for each in found]


def remove_device(player):
    player.delete(f"/me/devices/{ok(player.get('/me/devices'))['results'][0]['id']}")


@pytest.mark.parametrize("known_to_be_dead", [False, True])
def test_a_subscription_that_the_browser_drops_is_renewed(subscribed, known_to_be_dead):
    player, _, worker = subscribed()
    assert devices(player) == [("Phone", False)]
    if known_to_be_dead:
        remove_device(player)
    worker.evaluate(DROP)
    assert devices(player) == [("Phone", True)]


def test_a_subscription_for_an_earlier_key_is_renewed_by_any_page(subscribed):
    player, _, _ = subscribed(key="AAAA")
    assert devices(player) == [("Phone", True)]


def test_a_device_that_its_user_removed_stays_removed(subscribed):
    player, visitor, worker = subscribed()
    remove_device(player)
    load_a_page(visitor, worker)
    worker.evaluate(DROP)
    assert devices(player) == []

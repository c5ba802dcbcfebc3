import re
import time

import pytest

from tests.support.clients import ok, refused
from tests.support.post import DAY, HOUR, MINUTE
from tests.support.pushbox import signed_claims


def devices(player):
    return ok(player.get("/me/devices"))["results"]


@pytest.mark.parametrize(
    ("status", "tries", "kept"), [(404, 1, 0), (410, 1, 0), (403, 1, 1), (307, 1, 1), (503, 2, 1)]
)
def test_the_answer_decides_whether_to_retry_and_to_keep_the_device(
    post, pushbox, ann, status, tries, kept
):
    ok(ann.post("/me/devices", json=pushbox.subscription()), 201)
    pushbox.status = status
    assert ann.post("/me/notices/test").status_code == 202
    post.wait()
    post.wait(DAY)
    assert (len(pushbox.requests), len(devices(ann))) == (tries, kept)
    assert str(status) in ok(ann.get("/me/notices"))["results"][0]["error"]


def test_the_longest_chat_fits_in_a_push(post, pushbox, game, ann, bob):
    ok(bob.post("/me/devices", json=pushbox.subscription()), 201)
    for _ in range(5):
        ok(ann.act(game, "chat", text="🂡" * 500))
    post.wait(2 * MINUTE)
    assert pushbox.messages[0]["body"].endswith("🂡…")


def test_a_browser_is_pushed_to_for_its_latest_user_alone(pushbox, ann, bob):
    for player in (ann, bob, bob):
        device = ok(player.post("/me/devices", json=pushbox.subscription()), 201)
    assert (devices(ann), devices(bob)) == ([], [device])
    refused(ann.delete(f"/me/devices/{device['id']}"), 404, "not_found")
    assert bob.delete(f"/me/devices/{device['id']}").status_code == 204


def test_a_subscription_that_could_not_work_is_refused(pushbox, ann, settings):
    good = pushbox.subscription()
    for keys in ({"p256dh": "AAAA"}, {"auth": "AAAA"}, {"auth": "é"}):
        wrong = good | {"keys": good["keys"] | keys}
        assert "keys:" in refused(ann.post("/me/devices", json=wrong), 422, "invalid")
    for number in range(21):
        response = ann.post("/me/devices", json=pushbox.subscription(f"/{number}"))
    refused(response, 409, "too_many_devices")
    settings.PRIVATE_WEBHOOKS = False
    private = good | {"endpoint": good["endpoint"].replace("http", "https")}
    assert "not a public" in refused(ann.post("/me/devices", json=private), 422, "invalid")


def test_retry_after_holds_all_of_a_devices_pushes(post, pushbox, ann):
    ok(ann.post("/me/devices", json=pushbox.subscription()), 201)
    pushbox.status, pushbox.headers = 429, {"Retry-After": "7200"}
    for _ in range(2):
        ann.post("/me/notices/test")
        post.wait()
    pushbox.status = 201
    post.wait(2 * HOUR - MINUTE)
    assert len(pushbox.requests) == 1
    post.wait(15 * MINUTE)
    assert len(pushbox.requests) == 3


def test_the_signed_token_is_reused_and_never_near_its_end(post, pushbox, ann):
    ok(ann.post("/me/devices", json=pushbox.subscription()), 201)
    key, tokens = ok(ann.get("/site"))["push_key"], set()
    for _ in range(12):
        ann.post("/me/notices/test")
        post.wait(HOUR)
        tokens.add(token := pushbox.requests[-1][0]["Authorization"])
        assert 3600 < signed_claims(token, key)["exp"] - time.time() < 24 * 3600
    assert len(tokens) <= 3


def test_a_games_news_has_one_topic_and_its_chat_another(post, pushbox, game, ann, bob):
    ok(bob.post("/me/devices", json=pushbox.subscription()), 201)
    for action, body in (("draw", {}), ("chat", {"text": "Well?"}), ("resign", {})):
        ok(ann.act(game, action, **body))
        post.wait(2 * MINUTE)
    offer, chat, end = (headers["Topic"] for headers, _ in pushbox.requests)
    assert offer == end != chat
    assert re.fullmatch(r"[\w-]{32}", chat)
    assert game["id"] not in chat


def test_a_service_that_refuses_topics_gets_the_push_with_none(post, pushbox, ann):
    ok(ann.post("/me/devices", json=pushbox.subscription()), 201)
    pushbox.takes_topics = False
    ann.post("/me/notices/test")
    post.wait()
    assert ok(ann.get("/me/notices"))["results"][0]["status"] == "sent"

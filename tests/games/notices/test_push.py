import pytest

from tests.support.clients import ok, refused
from tests.support.post import DAY, MINUTE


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

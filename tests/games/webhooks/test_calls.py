from datetime import timedelta

import pytest
from django.utils import timezone
from django.utils.http import http_date
from standardwebhooks import Webhook, WebhookVerificationError

from accounts import credentials
from accounts.models import User
from common.outbox.tries import take_due
from config.tasks import prune
from games.webhooks.channel import Webhooks
from games.webhooks.models import Call
from tests.support.apps import bearing, register, sign_in_by_app
from tests.support.clients import ok, refused
from tests.support.mailbox import text_of
from tests.support.post import DAY, HOUR, MINUTE

SECOND = timedelta(seconds=1)


@pytest.fixture
def hook(post, game, bob, receiver):
    made = ok(bob.post("/webhooks", json={"url": f"{receiver.url}/bob?key=hush"}), 201)
    return made | {"path": f"/webhooks/{made['id']}"}


def log(bob, hook, **query):
    return ok(bob.get(f"{hook['path']}/deliveries", params=query))["results"]


def test_a_turn_is_signed_and_sent_at_once_even_in_quiet_hours(hook, game, ann, bob, receiver):
    ok(bob.patch("/me/preferences", json={"quiet_hours": {"start": "11:00", "end": "13:00"}}))
    ok(ann.move(game, "discard 8c s1"))
    (call,) = receiver.take()
    assert Webhook(hook["secret"]).verify(call.body, call.headers) == {
        "type": "game.your_turn",
        "timestamp": "2027-03-08T12:00:00.000Z",
        "data": {
            "game_id": game["id"],
            "game": "spite_and_malice",
            "status": "active",
            "seq": 2,
            "deadline": "2027-03-11T12:00:00.000Z",
            "you": 1,
        },
    }
    (logged,) = log(bob, hook)
    assert (logged["id"], logged["payload"]) == (call.headers["webhook-id"], call.payload)
    assert (logged["status"], logged["attempts"][0]["status"]) == ("sent", 204)
    assert "whsec" not in bob.get("/webhooks").text + bob.get(hook["path"]).text


def test_a_refused_move_calls_nobody(hook, game, ann, receiver):
    refused(ann.move(game, "discard 8c s1", "play As c1"), 409, "not_your_turn")
    assert receiver.take() == []


def test_a_failing_call_is_tried_for_days_and_then_its_webhook_is_switched_off(
    post, hook, game, ann, bob, receiver
):
    post.reach(bob)
    ok(bob.patch("/me/preferences", json={"email": []}))
    receiver.status, began, tries = 500, timezone.now(), []
    ok(ann.move(game, "discard 8c s1"))
    while due := Call.objects.earliest("created_at").due_at:
        post.wait(max(due - timezone.now(), timedelta()))
        tries += [call for call in receiver.take() if call.payload["type"] == "game.your_turn"]
        Webhook(hook["secret"]).verify(tries[-1].body, tries[-1].headers)  # so its time is fresh
    assert (len(tries), len({(call.headers["webhook-id"], call.body) for call in tries})) == (13, 1)
    assert 3 * DAY < timezone.now() - began < 4 * DAY

    off = ok(bob.get(hook["path"]))
    assert (off["active"], off["off_because"]) == (
        False,
        "Nothing got through for 3 days. The receiver answered 500.",
    )
    post.wait()
    (text,) = map(text_of, post.mailbox.to("bob@example.org", "switched off a webhook"))
    assert ("127.0.0.1: Nothing got through" in text, "hush" in text) == (True, False)
    ok(ann.act(game, "resign"))
    assert receiver.take() == []

    receiver.status = 200
    assert ok(bob.patch(hook["path"], json={"active": True}))["off_because"] is None
    failed = log(bob, hook, status="failed")[-1]
    ok(bob.post(f"{hook['path']}/deliveries/{failed['id']}/redeliver"), 202)
    (again,) = receiver.take()
    assert (again.headers["webhook-id"], again.body) == (failed["id"], tries[0].body)


def test_one_call_that_never_gets_through_does_not_end_a_working_webhook(
    post, hook, game, ann, bob, receiver
):
    ok(ann.move(game, "discard 8c s1"))
    ok(bob.post(f"{hook['path']}/ping"), 202)
    receiver.take()
    post.wait(DAY)
    ok(ann.act(game, "resign"))
    Call.objects.filter(status="waiting").update(tries=len(Webhooks.waits))
    receiver.status = 500
    receiver.take()
    assert (log(bob, hook)[0]["status"], ok(bob.get(hook["path"]))["active"]) == ("failed", True)


def test_a_receiver_that_says_it_is_gone_is_switched_off_at_once(hook, game, ann, bob, receiver):
    receiver.status = 410
    ok(ann.move(game, "discard 8c s1"))
    ok(ann.act(game, "resign"))
    assert len(receiver.take()) == 1
    assert [each["status"] for each in log(bob, hook)] == ["failed"] * 2
    assert "410" in ok(bob.get(hook["path"]))["off_because"]


@pytest.mark.parametrize("as_date", [False, True])
def test_a_receiver_is_given_the_rest_that_it_asks_for(post, hook, game, ann, receiver, as_date):
    later = http_date((timezone.now() + 10 * MINUTE).timestamp()) if as_date else "600"
    receiver.status, receiver.headers = 429, {"Retry-After": later}
    ok(ann.move(game, "discard 8c s1"))
    ok(ann.act(game, "resign"))
    assert len(receiver.take()) == 1
    receiver.status = 204
    post.wait(10 * MINUTE - SECOND)
    assert receiver.take() == []
    post.wait(SECOND)
    assert len(receiver.take()) == 2


@pytest.mark.parametrize("how", ["ping", "redeliver", "url", "active"])
def test_a_rest_is_shown_and_its_owner_can_end_it(hook, game, ann, bob, receiver, how):
    receiver.status, receiver.headers = 503, {"Retry-After": "600"}
    ok(ann.move(game, "discard 8c s1"))
    receiver.take()
    ok(ann.act(game, "resign"))
    until = ok(bob.get(hook["path"]))["resting_until"]
    assert (
        {each["next_try_at"] for each in log(bob, hook)} == {until} == {"2027-03-08T12:10:00.000Z"}
    )
    receiver.status = 204
    if how in ("url", "active"):
        ok(bob.patch(hook["path"], json={how: hook[how]}))
    else:
        which = f"/deliveries/{log(bob, hook)[0]['id']}" * (how == "redeliver")
        ok(bob.post(f"{hook['path']}{which}/{how}"), 202)
    assert "game.over" in [call.payload["type"] for call in receiver.take()]


def test_a_webhook_that_an_app_added_ends_with_its_access(hook, bob, cy):
    app = register(cy)
    headers = bearing(sign_in_by_app(bob, app, scope="account"))
    added = ok(bob.post("/webhooks", json={"url": hook["url"]}, headers=headers), 201)
    assert added["added_by"] == app["name"]
    bob.delete(f"/me/authorizations/{app['id']}")
    assert [each["id"] for each in ok(bob.get("/webhooks"))["results"]] == [hook["id"]]


def test_a_ping_is_tried_once_and_a_redirect_is_a_failure(post, hook, bob, receiver):
    receiver.status, receiver.headers = 307, {"Location": "/elsewhere"}
    ok(bob.post(f"{hook['path']}/ping"), 202)
    (ping,) = receiver.take()
    assert (ping.payload["type"], ping.payload["data"]) == (
        "webhook.ping",
        {"webhook_id": hook["id"]},
    )
    post.wait(HOUR)
    assert (receiver.take(), log(bob, hook)[0]["error"]) == ([], "The receiver answered 307.")
    assert ok(bob.get(hook["path"]))["active"]


def test_an_old_secret_signs_too_for_a_day(post, hook, bob, receiver):
    new = ok(bob.post(f"{hook['path']}/secret"))["secret"]
    for wait in (DAY - SECOND, SECOND):
        post.wait(wait)
        ok(bob.post(f"{hook['path']}/ping"), 202)
        (call,) = receiver.take()
        Webhook(new).verify(call.body, call.headers)
        if wait != SECOND:
            Webhook(hook["secret"]).verify(call.body, call.headers)
    with pytest.raises(WebhookVerificationError):
        Webhook(hook["secret"]).verify(call.body, call.headers)


def test_a_call_whose_worker_died_is_taken_up_again(post, hook, game, ann, receiver):
    ok(ann.move(game, "discard 8c s1"))
    ((lost, sending),) = take_due(Webhooks())
    sending.close()
    assert receiver.take() == []
    post.wait(MINUTE)
    assert [call.headers["webhook-id"] for call in receiver.take()] == [lost.pk]


def test_the_log_is_paged_and_kept_for_a_month(post, hook, bob, receiver):
    pings = {ok(bob.post(f"{hook['path']}/ping"), 202)["id"] for _ in range(3)}
    receiver.take()
    first = ok(bob.get(f"{hook['path']}/deliveries?limit=2"))
    assert {
        each["id"] for each in first["results"] + ok(bob.get(first["next"]))["results"]
    } == pings
    post.wait(29 * DAY)
    prune()
    assert pings <= {each["id"] for each in log(bob, hook)}
    post.wait(2 * DAY)
    prune()
    assert not pings & {each["id"] for each in log(bob, hook)}


def test_a_reset_of_the_password_switches_webhooks_off(hook, game, ann, receiver):
    credentials.lock_out(User.objects.named("bob"), "another password")
    ok(ann.move(game, "discard 8c s1"))
    assert receiver.take() == []


def test_a_private_address_is_refused_when_given_and_when_called(hook, bob, receiver, settings):
    settings.PRIVATE_WEBHOOKS = False
    body = {"url": receiver.url.replace("http:", "https:")}
    for response in (bob.post("/webhooks", json=body), bob.patch(hook["path"], json=body)):
        assert "CARDPOST_PRIVATE_WEBHOOKS" in refused(response, 422, "invalid")
    ok(bob.patch(hook["path"], json={"url": body["url"].replace("127.0.0.1", "localhost")}))
    ok(bob.post(f"{hook['path']}/ping"), 202)
    assert (receiver.take(), log(bob, hook)[0]["error"]) == ([], "That is not a public address.")


def test_an_account_has_a_limit_of_webhooks(hook, bob):
    for _ in range(9):
        ok(bob.post("/webhooks", json={"url": hook["url"]}), 201)
    refused(bob.post("/webhooks", json={"url": hook["url"]}), 409, "too_many_webhooks")

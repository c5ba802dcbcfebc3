from datetime import timedelta

import pytest

from accounts.models import User
from bench.rig.processes import free_port
from config.tasks import prune
from games.notices import outbox
from games.notices.models import Delivery, Notice
from tests.support.clients import ok, refused
from tests.support.mailbox import link_in, text_of
from tests.support.post import DAY, MINUTE
from tests.support.tables import SEED

SECOND = timedelta(seconds=1)


def latest(player):
    return ok(player.get("/me/notices"))["results"][0]


@pytest.fixture
def invited(post, ann, bob):
    """bob's invitation is about to go."""
    post.reach(bob)
    ann.create(bob)
    post.wait(2 * MINUTE - SECOND)


def test_an_address_that_is_not_confirmed_gets_only_its_link(post, ann, bob):
    ok(bob.patch("/me", json={"email": "bob@example.org"}))
    ann.create(bob)
    assert post.after(DAY) == [("bob", "Confirm your address for Cardpost")]
    refused(bob.post("/me/notices/test"), 422, "invalid")


def test_one_click_unsubscribes_and_a_scanner_does_not(invited, post, ann, bob, nobody):
    post.wait(SECOND)
    (message,) = post.mailbox.messages
    assert message["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    link = message["List-Unsubscribe"].strip("<> ")
    assert link in text_of(message)
    assert nobody.get(link).status_code == 200
    assert ok(bob.get("/me/preferences"))["email"]

    ann.create(bob)
    assert nobody.post(link[:-1]).status_code == 404
    assert nobody.post(link, data={"List-Unsubscribe": "One-Click"}).status_code == 200
    post.mailbox.take()
    assert post.after(DAY) == []


def test_each_channel_carries_the_kinds_chosen_for_it(invited, post, pushbox, bob):
    ok(bob.post("/me/devices", json=pushbox.subscription()), 201)
    ok(bob.patch("/me/preferences", json={"email": ["chat"]}))
    assert post.after(SECOND) == []
    assert [message["kind"] for message in pushbox.messages] == ["invitation"]


@pytest.mark.parametrize(
    "name", ["=?utf-8?q?a=0ABcc:x@y.z?=", "<b>Zoë</b> & {{ 王 }}", "a\r\nBcc: x@example.org"]
)
def test_names_and_chat_stay_text(post, ann, new_client, name):
    post.reach(ann)
    game, guest = ann.create({"invite": "anyone"}, seed=SEED), new_client()
    shown = guest.open_session("/guests", name=name).me["name"]
    ok(guest.act(game, "join"))
    ok(guest.act(game, "chat", text='<a href="x">hi</a>\r\n.\r\nQUIT'))
    post.wait(2 * MINUTE)
    (message,) = post.mailbox.to("ann@example.org", "wrote")
    assert (message["Subject"], message["Bcc"]) == (
        f"{shown} wrote to you in Spite and Malice",
        None,
    )
    assert f'{shown}: <a href="x">hi</a> . QUIT' in text_of(message)
    html = message.get_body("html").get_content()
    assert ("&lt;a href=&quot;x&quot;&gt;" in html, "<b>" in html) == (True, False)


def test_an_unknown_mailbox_is_not_retried_and_its_reason_is_shown(invited, post, bob):
    post.mailbox.answer, before = "550 No such user", post.mailbox.attempts
    assert post.after(SECOND) + post.after(DAY) == []
    assert post.mailbox.attempts == before + 1
    notice = latest(bob)
    assert (notice["status"], notice["error"]) == (
        "failed",
        "The mail server answered 550: No such user",
    )


def test_a_4xx_is_retried_ever_more_slowly_until_it_goes(invited, post, bob):
    post.mailbox.answer, tries = "451 Later", []
    for _ in range(36):
        post.wait(SECOND)
        tries.append(latest(bob)["tries"])
    assert [tries.index(count) for count in (1, 2, 3, 4)] == [0, 5, 15, 35]
    post.mailbox.answer = "250 OK"
    assert len(post.after(MINUTE)) == 1
    assert (latest(bob)["status"], latest(bob)["error"]) == ("sent", None)


def test_mail_outwaits_a_server_that_is_away_for_weeks_and_old_notices_are_pruned(
    invited, post, bob, settings
):
    settings.EMAIL_PORT = free_port()
    for wait in (SECOND, 20 * DAY):
        post.wait(wait)
        prune()
        notice = latest(bob)
        assert (notice["status"], "cannot reach its mail" in notice["error"]) == ("waiting", True)
    post.wait(11 * DAY)
    prune()
    assert (Notice.objects.count(), Delivery.objects.count()) == (0, 0)


@pytest.mark.parametrize("prints", [False, True])
def test_with_no_server_mail_fails_and_is_printed_only_if_asked(
    post, bob, settings, capsys, prints
):
    post.reach(bob)
    settings.EMAIL_HOST = ""
    if prints:
        settings.PRINTS_MAIL = True
    post.wait(SECOND)
    bob.post("/password-resets", json={"account": "bob"})
    post.wait()
    assert (latest(bob)["status"], latest(bob)["error"][:24]) == (
        "failed",
        "This site sends no mail.",
    )
    assert ("/reset#" in capsys.readouterr().out) is prints


@pytest.mark.parametrize("kind", ["invitation", "from_a_later_release"])
def test_a_notice_that_cannot_be_written_is_not_sent_as_a_reset(post, bob, kind):
    post.reach(bob)
    User.objects.update(wants={"email": [kind]})
    outbox.send_now(User.objects.get(), kind)
    assert post.after(SECOND) == []
    assert latest(bob)["status"] == "failed"


def test_a_scanner_that_opens_a_confirming_link_confirms_nothing(post, bob, nobody):
    ok(bob.patch("/me", json={"email": "bob@example.org"}))
    post.wait()
    link = link_in(post.mailbox.messages[0])
    assert [nobody.request(method, link).status_code for method in ("HEAD", "GET")] == [200, 200]
    assert ok(bob.get("/me"))["email_confirmed"] is False
    assert "Address confirmed" in nobody.post(link).text
    assert ok(bob.get("/me"))["email_confirmed"] is True

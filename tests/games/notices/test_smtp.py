import sys
import time

import pytest
from aiosmtpd.smtp import AuthResult
from django.core.management import call_command

from tests.support.certificates import Certificates
from tests.support.clients import ok
from tests.support.mailbox import running_mailbox
from tests.support.post import DAY, MINUTE
from tests.support.sites import running_site
from tests.support.waiting import wait_for

# aiosmtpd warns of its own sessions' fields, and of a server that takes a login with no TLS.
pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data", "ignore:Requiring AUTH")


def latest(player):
    return ok(player.get("/me/notices"))["results"][0]


def refuse(mailbox, command, answer):
    mailbox.refusals = {command: answer}
    mailbox.answer = answer if command == "DATA" else "250 OK"


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("DATA", "550 5.4.5 Daily user sending limit exceeded"),
        ("DATA", "554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException"),
        ("DATA", "554 Message rejected: Email address is not verified"),
        ("MAIL", "530 5.7.0 Authentication required"),
        ("MAIL", "550 No such user"),
        ("RCPT", "554 5.7.1 Relay access denied"),
        ("RCPT", "550 relay not permitted"),
        ("RCPT", "550 5.1.8 Sender address rejected: Domain not found"),
    ],
)
def test_the_sites_trouble_waits_and_is_told_to_the_operator(post, bob, caplog, command, answer):
    post.reach(bob)
    refuse(post.mailbox, command, answer)
    bob.post("/me/notices/test")
    assert post.after() + post.after(5 * DAY) == []
    notice = latest(bob)
    assert (notice["status"], "Your address is not at fault" in notice["error"]) == (
        "waiting",
        True,
    )
    assert answer[4:] in caplog.text
    assert answer[4:] not in notice["error"]
    refuse(post.mailbox, "DATA", "250 OK")
    assert len(post.after(11 * MINUTE)) == 1


@pytest.mark.parametrize(
    "answer", ["550 5.1.1 The account does not exist", "552 5.2.2 Over quota", "550 Unknown user"]
)
def test_a_mailbox_that_is_gone_or_full_is_the_players_to_know(post, bob, answer):
    post.reach(bob)
    refuse(post.mailbox, "RCPT", answer)
    bob.post("/me/notices/test")
    post.wait()
    assert (latest(bob)["status"], answer[4:] in latest(bob)["error"]) == ("failed", True)


def test_a_wrong_password_holds_all_mail_is_tried_once_and_is_shown_to_staff(
    post, bob, cy, settings, caplog
):
    post.reach(bob)
    logins = []

    def check(server, session, envelope, mechanism, login):
        logins.append(mechanism)
        return AuthResult(success=login.password == "é/right".encode(), handled=False)

    with running_mailbox(authenticator=check, auth_require_tls=False) as post.mailbox:
        settings.EMAIL_PORT, settings.EMAIL_HOST_USER = post.mailbox.port, "site"
        settings.EMAIL_HOST_PASSWORD = "wrong"
        for _ in range(5):
            bob.post("/me/notices/test")
        assert (post.after(), logins.count("PLAIN")) == ([], 1)
        assert "535: 5.7.8" in caplog.text
        assert "Check the name and the password" in caplog.text
        call_command("staff", "cy")
        assert "5 mails are waiting" in cy.open_session().load_page("/admin/").text
        settings.EMAIL_HOST_PASSWORD = "é/right"
        assert len(post.after(MINUTE)) == 5
        assert "are waiting" not in cy.load_page("/admin/").text


def test_a_password_is_not_sent_if_tls_is_wanted_and_missing_or_untrusted(
    post, bob, settings, tmp_path, monkeypatch, caplog
):
    post.reach(bob)
    private, logins = Certificates(tmp_path), []
    settings.EMAIL_HOST_USER = settings.EMAIL_HOST_PASSWORD = "site"
    settings.EMAIL_USE_TLS = True
    bob.post("/me/notices/test")

    def sent(**how):
        def check(*login):
            logins.append(login)
            return AuthResult(success=True)

        with running_mailbox(authenticator=check, auth_require_tls=False, **how) as post.mailbox:
            settings.EMAIL_PORT = post.mailbox.port
            return len(post.after(2 * MINUTE)), len(logins)

    assert (sent(), "never sent without it" in caplog.text) == ((0, 0), True)
    assert (sent(tls_context=private.context), "SSL_CERT_FILE" in caplog.text) == ((0, 0), True)
    monkeypatch.setenv("SSL_CERT_FILE", str(private.ca))
    assert sent(tls_context=private.context) == (1, 1)


@pytest.fixture(autouse=True)
def every_line(monkeypatch):
    monkeypatch.setattr("config.logs._QUIET_SECONDS", float("-inf"))


@pytest.mark.long
def test_a_server_that_is_slow_to_accept_a_mail_gets_it_once(tmp_path, mailbox):
    """The lease is cut from two minutes to two seconds, so that the wait outlasts that too."""
    script = (
        "import datetime, django, os; os.environ['DJANGO_SETTINGS_MODULE'] = 'config.settings';"
        "django.setup(); from games.notices.mail import Mail;"
        "Mail.lease = datetime.timedelta(seconds=2); from config.cli import main; main()"
    )
    settings = {"EMAIL_URL": mailbox.url, "CARDPOST_SECRET_KEY": "a key"}
    with running_site(tmp_path, settings=settings, command=[sys.executable, "-c", script]) as site:
        bob, mailbox.hangs = site.player(), True
        ok(bob.patch("/me", json={"email": "bob@example.org"}))
        wait_for(lambda: mailbox.attempts)
        time.sleep(17)  # the fault itself: it outlasts a wait of ten seconds, and its retry
        mailbox.hangs = False
        wait_for(lambda: latest(bob)["status"] == "sent")
        assert mailbox.attempts == 1

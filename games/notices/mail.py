"""Notices by mail."""

from base64 import b64encode
from collections.abc import Awaitable
from datetime import timedelta
from textwrap import wrap
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMultiAlternatives
from django.template.loader import render_to_string
from django.utils import timezone

from accounts.guests import return_path
from common import languages
from common.outbox.channel import Outcome, Undeliverable
from common.outbox.models import KEPT_FOR
from games.notices import smtp
from games.notices.account_letters import Letter
from games.notices.channel import NoticeChannel
from games.notices.failures import NO_MAIL, PRINTED
from games.notices.kinds import CHANNEL_ENDED, DIGEST, EMAIL, OF_SEASONS, RESTORED
from games.notices.models import Delivery
from games.notices.preferences import unsubscribe_code

_REST = timedelta(minutes=1)  # shorter than the lease, so that no try under way is touched
_SIGN_IN = (RESTORED, DIGEST, CHANNEL_ENDED, *OF_SEASONS)  # as well as any notice about a game


class Mail(NoticeChannel):
    name, at_once = EMAIL, 2
    longest_trying = KEPT_FOR  # what is tried again is the site's trouble, which someone must mend

    def send(self, delivery: Delivery, letter: Letter) -> Awaitable[Outcome]:
        if (delivery.notice.details or {}).get("name") == "Mail":
            raise Undeliverable("By the time that this came by mail, it would be untrue.")
        message = _compose(delivery, letter)
        if settings.EMAIL_HOST:
            return smtp.send(message)
        if not settings.PRINTS_MAIL:
            raise Undeliverable(NO_MAIL)
        print(f"\nMail to {message.to[0]}: {letter.subject}\n\n{message.body}", flush=True)
        raise Undeliverable(PRINTED)

    def record(self, row: Delivery, outcome: Outcome, given_up: bool) -> None:
        if outcome.for_operator:
            self.rows().filter(pk=row.pk).update(cause=". ".join(outcome.for_operator))
        if outcome.stops_all:  # a wrong password, tried for each mail, could lock the account
            later = timezone.now() + _REST
            self.rows().filter(due_at__lt=later).update(due_at=later, error=outcome.error)
        elif given_up:
            super().record(row, outcome, given_up)


def _compose(delivery: Delivery, letter: Letter) -> EmailMultiAlternatives:
    notice, site = delivery.notice, settings.SITE_URL
    user = notice.user
    headers = {
        # The same on a retry, so that a mailbox can tell a repeat.
        "Message-ID": f"<{delivery.pk}@{urlsplit(site).netloc.rsplit(':', 1)[0]}>",
        "Content-Language": languages.current(),
        "Auto-Submitted": "auto-generated",
    }
    # A guest has no password, and a mail app may open a browser that does not know her.
    signs_in = user.is_guest and bool(notice.topic or notice.kind in _SIGN_IN)

    def link_to(path: str) -> str:
        return site + (return_path(user, path) if signs_in else path)

    context = {
        "language": languages.current(),
        "letter": letter,
        "link": link_to(letter.path),
        "games": [(line, link_to(path)) for line, path in letter.games],
        "signs_in": signs_in,
        "choices": link_to("/notices"),
    }
    if notice.kind not in ("confirmation", "reset"):
        context["unsubscribe"] = link = f"{site}/unsubscribe/{unsubscribe_code(user)}"
        headers["List-Unsubscribe"] = f"<{link}>"
        headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    address = user.email if notice.kind == "confirmation" else user.mail_to
    text = render_to_string("mail/letter.txt", context)
    message = EmailMultiAlternatives(_literal(letter.subject), text, to=[address])
    message.extra_headers = headers
    message.attach_alternative(render_to_string("mail/letter.html", context), "text/html")
    return message


def _literal(subject: str) -> str:
    """Encode it (RFC 2047) in pieces that fit a line. Django leaves "=?" for apps to decode."""
    if subject.isascii() and "=?" not in subject:
        return subject
    words = wrap(subject, 9, drop_whitespace=False)
    return " ".join(f"=?utf-8?b?{b64encode(word.encode()).decode()}?=" for word in words)

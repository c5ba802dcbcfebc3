"""Notices by mail."""

import asyncio
from base64 import b64encode
from collections.abc import Awaitable
from contextlib import suppress
from smtplib import SMTPRecipientsRefused, SMTPResponseException
from textwrap import wrap
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMultiAlternatives, get_connection
from django.template.loader import render_to_string

from accounts.guests import return_path
from common.outbox.channel import Outcome, Undeliverable
from games.notices.account_letters import Letter
from games.notices.channel import NoticeChannel
from games.notices.kinds import EMAIL
from games.notices.models import Delivery
from games.notices.preferences import unsubscribe_code


class Mail(NoticeChannel):
    name, at_once = EMAIL, 2

    def send(self, delivery: Delivery, letter: Letter) -> Awaitable[Outcome]:
        message = _compose(delivery, letter)
        if settings.EMAIL_HOST:
            return asyncio.to_thread(_hand_over, message)
        if not settings.PRINTS_MAIL:
            raise Undeliverable("This site sends no mail.")
        print(f"\nMail to {message.to[0]}: {letter.subject}\n\n{message.body}", flush=True)
        raise Undeliverable("This site sends no mail. This was shown to whoever runs it.")


def _hand_over(message: EmailMultiAlternatives) -> Outcome:
    connection = get_connection()
    try:
        connection.open()
        connection.send_messages([message])
    except SMTPRecipientsRefused as refusal:
        return _answered(*next(iter(refusal.recipients.values())))
    except SMTPResponseException as refusal:
        return _answered(refusal.smtp_code, refusal.smtp_error)
    except OSError as error:
        return Outcome(f"The mail server cannot be reached: {error.strerror or error}.")
    except ValueError:
        return Outcome("Mail cannot be sent to an address written that way.", final=True)
    finally:
        with suppress(OSError):  # the mail has gone, even if the connection then ends badly
            connection.close()
    return Outcome()


def _compose(delivery: Delivery, letter: Letter) -> EmailMultiAlternatives:
    notice, site = delivery.notice, settings.SITE_URL
    user = notice.user
    headers = {
        # The same on a retry, so that a mailbox can tell a repeat.
        "Message-ID": f"<{delivery.pk}@{urlsplit(site).netloc.rsplit(':', 1)[0]}>",
        "Auto-Submitted": "auto-generated",
    }
    # A guest has no password, and a mail app may open a browser that does not know her.
    signs_in = user.is_guest and bool(notice.topic)
    path = return_path(user, letter.path) if signs_in else letter.path
    choices = return_path(user, "/notices") if signs_in else "/notices"
    context = {
        "letter": letter,
        "link": site + path,
        "signs_in": signs_in,
        "choices": site + choices,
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


def _answered(code: int, text: bytes | str) -> Outcome:
    said = text if isinstance(text, str) else text.decode(errors="replace")
    return Outcome(f"The mail server answered {code}: {said}", final=code >= 500)

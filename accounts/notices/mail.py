"""Notices by mail."""

from base64 import b64encode
from contextlib import suppress
from smtplib import SMTPRecipientsRefused, SMTPResponseException
from textwrap import wrap
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMultiAlternatives, get_connection
from django.template.loader import render_to_string

from accounts.guests import return_path
from accounts.models import Delivery
from accounts.notices.failures import Delayed, Undeliverable
from accounts.notices.letters import Letter
from accounts.preferences import unsubscribe_code


def send(delivery: Delivery, letter: Letter) -> None:
    message = _compose(delivery, letter)
    if not settings.EMAIL_HOST and settings.PRINTS_MAIL:
        print(f"\nMail to {message.to[0]}: {letter.subject}\n\n{message.body}", flush=True)
        raise Undeliverable("This site sends no mail. This was shown to whoever runs it.")
    if not settings.EMAIL_HOST:
        raise Undeliverable("This site sends no mail.")
    connection = get_connection()
    try:
        connection.open()
        connection.send_messages([message])
    except SMTPRecipientsRefused as refusal:
        raise _answered(*next(iter(refusal.recipients.values()))) from None
    except SMTPResponseException as refusal:
        raise _answered(refusal.smtp_code, refusal.smtp_error) from None
    except OSError as error:
        raise Delayed(f"The mail server cannot be reached: {error.strerror or error}.") from None
    except ValueError:
        raise Undeliverable("Mail cannot be sent to an address written that way.") from None
    finally:
        with suppress(OSError):  # a rude goodbye does not unsend the mail
            connection.close()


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


def _answered(code: int, text: bytes | str) -> Exception:
    said = text if isinstance(text, str) else text.decode(errors="replace")
    kind = Undeliverable if code >= 500 else Delayed
    return kind(f"The mail server answered {code}: {said}")

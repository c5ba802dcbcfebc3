"""Notices by Web Push (RFC 8030), encrypted for the device (8291) and signed by the site (8292)."""

import json
import time
from base64 import urlsafe_b64encode
from datetime import datetime, timedelta
from email.utils import parseaddr
from functools import lru_cache
from urllib.parse import urlsplit

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.utils import timezone
from django.utils.crypto import salted_hmac
from py_vapid import jwt

from common.outbox import http
from common.outbox.channel import Outcome
from games.notices.account_letters import Letter
from games.notices.channel import NoticeChannel
from games.notices.kinds import PUSH
from games.notices.models import Delivery, Device, Notice

_KEPT_SECONDS = 7 * 24 * 3600  # by the push service, for a phone that is off
_LONGEST_BODY = 600  # characters, so that any text fits the 4,096 bytes that services must take
_LINES = 4
_TOKEN_SECONDS = 6 * 3600  # for which one is used; it is good for as long again
_GONE, _WRONG_KEY = (404, 410), (401, 403)
_RENEW = "Open Cardpost in that browser, and it will renew its subscription."


def public_key() -> str:
    point = _key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


class Push(NoticeChannel):
    name, at_once, longest_rest = PUSH, 64, timedelta(days=1)

    def held_until(self, row: Delivery) -> datetime | None:
        rests_until = row.device.rests_until if row.device else None
        is_resting = rests_until and rests_until > timezone.now()
        return rests_until if is_resting else super().held_until(row)

    async def send(self, delivery: Delivery, letter: Letter) -> Outcome:
        device, notice = delivery.device, delivery.notice
        assert device
        body, headers = _encrypt(device, notice, letter), _headers(device)
        outcome = await http.post(device.endpoint, headers | {"Topic": _topic(notice)}, body)
        if outcome.status == 400:  # Apple's service has refused topics that the RFC allows
            outcome = await http.post(device.endpoint, headers, body)
        if (status := outcome.status) is None or status < 300:
            return outcome
        if status in _GONE:
            error = f"That browser takes push no more ({status}), so it was removed."
        elif status in _WRONG_KEY:
            error = f"The push service refused this site's key ({status}). {_RENEW}"
        else:
            error = f"The push service answered {status}."
        return outcome._replace(error=error, final=status not in (408, 429) and status < 500)

    def record(self, row: Delivery, outcome: Outcome, given_up: bool) -> None:
        super().record(row, outcome, given_up)
        device = Device.objects.filter(pk=row.device_id)
        if outcome.status in _GONE:
            device.delete()
        elif rest := self.rest_after(outcome):
            device.update(rests_until=timezone.now() + rest)


def _topic(notice: Notice) -> str:
    """A push that still waits at the service gives way to a later one with the same topic.

    The service can read it, so it is a digest. The service worker's tags group notices alike.
    """
    topic = notice.pk if notice.season_id else notice.topic  # one new game hides no other
    about = (notice.user_id, topic or notice.kind, notice.kind == "chat")
    return salted_hmac("push topic", repr(about), algorithm="sha256").hexdigest()[:32]


def _encrypt(device: Device, notice: Notice, letter: Letter) -> bytes:
    most_urgent = [line for line, _ in letter.games[:_LINES]]
    body = "\n".join([letter.lead, *letter.recap[-_LINES:], *most_urgent])
    message = {
        "title": letter.subject,
        "body": body if len(body) <= _LONGEST_BODY else f"{body[:_LONGEST_BODY]}…",
        "url": settings.SITE_URL + letter.path,
        "kind": notice.kind,
        "game_id": notice.topic or None,
    }
    sealed: bytes = http_ece.encrypt(
        json.dumps(message, ensure_ascii=False).encode(),
        private_key=ec.generate_private_key(ec.SECP256R1()),
        dh=bytes(device.public_key),
        auth_secret=bytes(device.auth_secret),
    )
    return sealed


def _headers(device: Device) -> dict[str, str]:
    service, site = urlsplit(device.endpoint), settings.SITE_URL
    sender = f"mailto:{parseaddr(settings.DEFAULT_FROM_EMAIL)[1]}"
    audience = f"{service.scheme}://{service.netloc.lower().removesuffix(':443')}"
    contact = site if site.startswith("https:") else sender
    expires = (int(time.time()) // _TOKEN_SECONDS + 2) * _TOKEN_SECONDS
    return {
        "Authorization": _authorization(audience, contact, expires),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(_KEPT_SECONDS),
        "Urgency": "high",  # a dozing phone may sit on anything less
    }


@lru_cache(100)
def _authorization(audience: str, contact: str, expires: int) -> str:
    """RFC 8292 asks that a token be reused, and Apple that it change at most once an hour."""
    token = jwt.sign({"aud": audience, "exp": expires, "sub": contact}, _key())
    return f"vapid t={token}, k={public_key()}"


def _key() -> ec.EllipticCurvePrivateKey:
    """Derive it from the site's secret, so that there is one key to keep and to back up."""
    seed = salted_hmac("push", "", algorithm="sha256").digest()
    return ec.derive_private_key(int.from_bytes(seed) // 2 + 1, ec.SECP256R1())

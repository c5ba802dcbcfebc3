"""Notices by Web Push (RFC 8030), encrypted for the device (8291) and signed by the site (8292)."""

import json
import time
from base64 import urlsafe_b64encode
from email.utils import parseaddr
from urllib.parse import urlsplit

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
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
_LAST_LINES = 4
_GONE = (404, 410)


def public_key() -> str:
    point = _key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


class Push(NoticeChannel):
    name, at_once = PUSH, 64

    async def send(self, delivery: Delivery, letter: Letter) -> Outcome:
        device = delivery.device
        assert device
        body = _encrypt(device, delivery.notice, letter)
        outcome = await http.post(device.endpoint, _headers(device), body)
        if (status := outcome.status) is None or status < 300:
            return outcome
        if status in _GONE:
            error = f"That browser takes push no more ({status}), so it was removed."
            return Outcome(error, final=True, status=status)
        may_pass = status in (408, 429) or status >= 500
        return Outcome(f"The push service answered {status}.", final=not may_pass)

    def record(self, row: Delivery, outcome: Outcome, given_up: bool) -> None:
        super().record(row, outcome, given_up)
        if outcome.status in _GONE:
            Device.objects.filter(pk=row.device_id).delete()


def _encrypt(device: Device, notice: Notice, letter: Letter) -> bytes:
    body = "\n".join([letter.lead, *letter.recap[-_LAST_LINES:]])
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
    claims = {
        "aud": f"{service.scheme}://{service.netloc.lower().removesuffix(':443')}",
        "exp": int(time.time()) + 12 * 3600,
        "sub": site if site.startswith("https:") else sender,
    }
    return {
        "Authorization": f"vapid t={jwt.sign(claims, _key())}, k={public_key()}",
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(_KEPT_SECONDS),
        "Urgency": "high",  # a dozing phone may sit on anything less
    }


def _key() -> ec.EllipticCurvePrivateKey:
    """Derive it from the site's secret, so that there is one key to keep and to back up."""
    seed = salted_hmac("push", "", algorithm="sha256").digest()
    return ec.derive_private_key(int.from_bytes(seed) // 2 + 1, ec.SECP256R1())

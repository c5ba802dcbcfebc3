"""A push service and a browser in one, on loopback. It follows the RFCs, not the product."""

import json
import os
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.serving import serving


class Pushbox(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.requests, self.status, self.headers, self.takes_topics = [], 201, {}, True
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._point = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )

    def subscription(self, path="/phone"):
        keys = {"p256dh": _encode(self._point), "auth": _encode(self._auth)}
        return {"endpoint": self.origin + path, "expirationTime": None, "keys": keys}

    @property
    def messages(self):
        return [self._decrypt(body) for _, body in self.requests]

    def _decrypt(self, body):
        """RFC 8291, section 3.4."""
        assert len(body) <= 4096
        salt, sender, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._key.exchange(ec.ECDH(), _public_key(sender))
        info = b"WebPush: info\0" + self._point + sender
        secret = HKDF(SHA256(), 32, self._auth, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        padded = AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return json.loads(padded[:-1])


def signed_claims(authorization, site_key):
    """RFC 8292, section 3."""
    token, key = authorization.removeprefix("vapid t=").split(", k=")
    assert key == site_key
    signed, _, signature = token.rpartition(".")
    halves = (int.from_bytes(half) for half in (_decode(signature)[:32], _decode(signature)[32:]))
    verify = _public_key(_decode(key)).verify
    verify(utils.encode_dss_signature(*halves), signed.encode(), ec.ECDSA(SHA256()))
    return json.loads(_decode(signed.partition(".")[2]))


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.requests.append((self.headers, body))
        bad_topic = "Topic" in self.headers and not self.server.takes_topics
        self.send_response(400 if bad_topic else self.server.status)
        for header in self.server.headers.items():
            self.send_header(*header)
        self.send_header("Location", "/elsewhere")
        self.end_headers()

    def log_message(self, *_):
        pass


def running_pushbox():
    return serving(Pushbox())


def _public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def _encode(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def _decode(text):
    return urlsafe_b64decode(text + "==")

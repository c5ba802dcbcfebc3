"""The only way to call an address that a user gave: else users could reach the host's network.

It connects to the very address that it has checked, follows no redirect, and reads no further
than the reply's head. h11 does the HTTP, since no client library bounds a call's whole time.
"""

import socket
import ssl
import time
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import h11
from django.conf import settings
from django.utils.http import parse_http_date_safe

from accounts.notices.failures import Delayed, Undeliverable

SECONDS = 15
MOST_AT_ONCE = 256
MAX_REPLY_BYTES = 16 * 1024
_SECONDS_TO_CONNECT = 4  # which leaves time for a host's next address
_NAT64 = ip_network("64:ff9b::/96")
_IPV6_INTERNET = ip_network("2000::/3")
_SET_ASIDE = [ip_network(n) for n in ("192.0.0.0/24", "192.88.99.0/24", "2002::/16", "3fff::/20")]
_NOT_PUBLIC = "That is not a public address."
# A lookup takes no timeout. Threads are made only as needed, so a slow one holds up no other.
_lookups = ThreadPoolExecutor(2 * MOST_AT_ONCE, "lookups")


class Target(NamedTuple):
    tls: bool
    host: str
    port: int
    authority: str
    path: str


class Reply(NamedTuple):
    status: int
    retry_after: int  # in seconds; 0 if it asks for no wait


def is_public(text: str) -> bool:
    address = ip_address(text)
    if isinstance(address, IPv6Address):
        if address.ipv4_mapped or address in _NAT64:
            return is_public(str(IPv4Address(address.packed[-4:])))
        if address not in _IPV6_INTERNET:
            return False
    special = address.is_multicast or any(address in network for network in _SET_ASIDE)
    return address.is_global and not special


def read_url(url: str) -> Target:
    """Refuse what can be refused without a lookup."""
    schemes = ("https", "http") if settings.PRIVATE_WEBHOOKS else ("https",)
    try:
        parts = urlsplit(url)
        host, port = parts.hostname or "", parts.port
        plain = url.isascii() and url.isprintable() and " " not in url and "@" not in parts.netloc
        if not (plain and parts.scheme in schemes and host.encode("idna") and port != 0):
            raise ValueError
    except ValueError:
        raise Undeliverable("That is not a plain https:// address.") from None
    with suppress(ValueError):  # a name
        if not _is_allowed(host):
            raise Undeliverable(_NOT_PUBLIC)
    tls, path = parts.scheme == "https", parts.path or "/"
    path += f"?{parts.query}" if parts.query else ""
    return Target(tls, host, port or (443 if tls else 80), parts.netloc, path)


def post(url: str, headers: Mapping[str, str], body: bytes) -> Reply:
    target, until = read_url(url), time.monotonic() + SECONDS
    try:
        with _connect(target, until) as plain:
            if not target.tls:
                return _exchange(plain, target, headers, body, until)
            plain.settimeout(_left(until))
            with _tls().wrap_socket(plain, server_hostname=target.host) as secure:
                return _exchange(secure, target, headers, body, until)
    except TimeoutError:
        raise Delayed(f"{target.host} gave no answer within {SECONDS} seconds.") from None
    except h11.RemoteProtocolError:
        raise Delayed(f"{target.host} gave no answer in HTTP.") from None
    except OSError as error:
        raise Delayed(f"{target.host} cannot be reached: {error.strerror or error}.") from None


def _is_allowed(address: str) -> bool:
    return is_public(address) or settings.PRIVATE_WEBHOOKS


def _connect(target: Target, until: float) -> socket.socket:
    lookup = _lookups.submit(socket.getaddrinfo, target.host, target.port, type=socket.SOCK_STREAM)
    try:
        found: Any = lookup.result(_left(until))
    finally:
        lookup.cancel()
    failure: Exception = Undeliverable(_NOT_PUBLIC)
    for *_, (address, port, *_) in found:
        if _is_allowed(address):
            try:
                seconds = min(_left(until), _SECONDS_TO_CONNECT)
                return socket.create_connection((address, port), seconds)
            except OSError as error:
                failure = error
    raise failure


def _exchange(
    peer: socket.socket, target: Target, headers: Mapping[str, str], body: bytes, until: float
) -> Reply:
    http = h11.Connection(h11.CLIENT)
    ours = {"Host": target.authority, "Content-Length": str(len(body)), "User-Agent": "Cardpost"}
    head = h11.Request(method="POST", target=target.path, headers=[*{**ours, **headers}.items()])
    peer.settimeout(_left(until))
    peer.sendall(b"".join(http.send(part) or b"" for part in (head, h11.Data(body))))
    received = 0
    while not isinstance(event := http.next_event(), h11.Response):
        if event is h11.NEED_DATA:
            peer.settimeout(_left(until))
            http.receive_data(data := peer.recv(4096))
            if (received := received + len(data)) > MAX_REPLY_BYTES:
                raise Undeliverable(f"The reply's head was over {MAX_REPLY_BYTES:,} bytes.")
    return Reply(event.status_code, _seconds(dict(event.headers).get(b"retry-after", b"")))


def _seconds(retry_after: bytes) -> int:
    text = retry_after.decode("latin-1")
    if text.isdecimal():
        return int(text[:9])
    return max(0, round((parse_http_date_safe(text) or 0) - time.time()))


def _left(until: float) -> float:
    if (seconds := until - time.monotonic()) <= 0:
        raise TimeoutError
    return seconds


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()

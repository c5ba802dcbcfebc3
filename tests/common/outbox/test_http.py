"""Only the classifier sees other addresses. Every connection is to a listener of the test's."""

import asyncio
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from threading import Event, Thread

import pytest

from common.outbox import http, urls
from common.outbox.channel import Outcome

NOT_PUBLIC = """
    0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 127.9.9.9 169.254.1.1 172.16.0.1 192.0.0.8 192.0.2.1
    192.168.1.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 ::7f00:1 ::ffff:127.0.0.1
    ::ffff:10.0.0.1 64:ff9b::a00:1 64:ff9b:1::1 2001::1 2001:db8::1 2002:7f00:1:: fc00::1 fec0::1
    fe80::1%eth0 ff02::1
"""


def post(url, body=b""):
    async def call():
        outcome = await http.post(url, {}, body)
        # No socket may outlast its call, whatever the other side does.
        async with asyncio.timeout(10):
            while any(each._sock for each in asyncio.get_running_loop()._transports.values()):
                await asyncio.sleep(0.001)
        return outcome

    return asyncio.run(call())


@contextmanager
def listener(serve, tls=None):
    def secured(peer):
        return tls.wrap_socket(peer, server_side=True) if tls else peer

    def accept():
        with suppress(OSError), secured(server.accept()[0]) as peer:
            peer.recv(4096)
            serve(peer, stop)

    with socket.create_server(("127.0.0.1", 0)) as server:
        stop, thread = Event(), Thread(target=accept)
        thread.start()
        try:
            yield f"http{'s' * bool(tls)}://127.0.0.1:{server.getsockname()[1]}"
        finally:
            stop.set()
            thread.join()


def repeating(head, chunk, seconds=0):
    def serve(peer, stop):
        peer.sendall(head)
        while not stop.wait(seconds):
            peer.sendall(chunk)

    return serve


def test_the_classifier_knows_which_addresses_are_public():
    assert [address for address in NOT_PUBLIC.split() if urls.is_public(address)] == []
    public = ["1.1.1.1", "172.32.0.1", "2606:4700::1", "::ffff:1.1.1.1", "64:ff9b::101:101"]
    assert all(map(urls.is_public, public))


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "127.1", "2130706433", "0x7f.0.0.1"])
def test_loopback_is_never_connected_to_however_it_is_spelled(host):
    with socket.create_server(("127.0.0.1", 0)) as server:
        outcome = post(f"https://{host}:{server.getsockname()[1]}/")
        assert outcome == Outcome("That is not a public address.", final=True)
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.parametrize(
    "url",
    [
        "http://a.example",
        "file:///a",
        "https://me@a.example",
        "https://a.example/\r\nX: y",
        "https://",
        "https://a.example:99999",
        "https://a..example",
        "https://[a",
    ],
)
def test_only_a_plain_https_address_is_read(url):
    assert urls.fault_in(url) == "That is not a plain https:// address."


def test_a_redirect_is_not_followed(pushbox):
    pushbox.status = 307
    assert (post(pushbox.origin, b"x").status, len(pushbox.requests)) == (307, 1)


def test_an_endless_body_is_not_read(pushbox):
    with listener(repeating(b"HTTP/1.1 200 OK\r\n\r\n", b"x" * 4096)) as url:
        assert post(url).status == 200


@pytest.mark.parametrize(
    ("serve", "error"),
    [
        (repeating(b"HTTP/1.1 200 OK\r\n", b"A: b\r\n"), "no answer in HTTP."),
        (repeating(b"", b"HTTP/1.1 100 Go\r\n\r\n"), "over 65,536 bytes."),
    ],
)
def test_an_endless_head_is_cut_off(pushbox, serve, error):
    with listener(serve) as url:
        assert post(url).error.endswith(error)


def test_a_reply_that_trickles_is_cut_off(pushbox, monkeypatch):
    monkeypatch.setattr(http, "SECONDS", 0.3)
    trickle = repeating(b"HTTP/1.1 200 OK\r\nA: ", b"b", 0.02)
    with listener(trickle) as url:
        assert post(url) == Outcome("127.0.0.1 gave no answer within 0.3 seconds.")


def test_https_needs_a_trusted_certificate_and_has_the_same_limit(pushbox, tmp_path, monkeypatch):
    pem = tmp_path / "pem"
    make = (
        "openssl req -x509 -newkey ed25519 -nodes -subj /CN=a -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run([*make.split(), "-keyout", pem, "-out", pem], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem)
    with listener(repeating(b"HTTP/1.1 200 OK\r\n\r\n", b"x"), tls) as url:
        assert "certificate verify failed" in post(url).error
    trusting = ssl.create_default_context(cafile=pem)
    monkeypatch.setattr("aiohttp.connector._SSL_CONTEXT_VERIFIED", trusting)
    with listener(repeating(b"HTTP/1.1 200 OK\r\n\r\n", b"x", 60), tls) as url:
        assert post(url) == Outcome(status=200)
    with listener(repeating(b"", b"HTTP/1.1 100 Go\r\n\r\n"), tls) as url:
        assert post(url).error.endswith("over 65,536 bytes.")

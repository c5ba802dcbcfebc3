import asyncio
import socket
from contextlib import ExitStack

import pytest

from accounts.api.route import Route
from config import bridge
from tests.support.clients import ok, refused
from tests.support.histories import playout_export


def open_upload(site, length):
    connection = socket.create_connection(("127.0.0.1", site.port), timeout=10)
    connection.sendall(
        b"POST /api/v1/accounts HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n{" % length
    )
    return connection


def test_a_chunked_body_arrives_whole(site):
    chunks = iter([b'{"username": "chunky",', b' "password": "in two parts"}'])
    assert ok(site.client().post("/accounts", content=chunks), 201)["username"] == "chunky"


def test_stalled_uploads_hold_no_thread(site):
    with ExitStack() as uploads:
        for _ in range(bridge.THREADS * 3):
            uploads.enter_context(open_upload(site, 100))
        ok(site.client().get("/catalog", timeout=10))


def test_a_large_body_is_refused_before_it_is_sent(site):
    with open_upload(site, 10**9) as upload:
        assert upload.recv(100).startswith(b"HTTP/1.1 413")


@pytest.mark.parametrize("chunked", [False, True])
def test_the_limit_on_a_body_is_stated(site, chunked):
    body = b" " * 65537
    response = site.client().post("/accounts", content=iter([body]) if chunked else body)
    assert refused(response, 413, "too_large") == "The body is over 65536 bytes."
    assert len(response.headers["X-Request-ID"]) == 16


def test_a_body_that_never_comes_is_given_up_on(monkeypatch):
    monkeypatch.setattr(Route, "body_seconds", 0.01)
    never, sent = asyncio.Queue(), asyncio.Queue()
    scope = {"type": "http", "method": "POST", "path": "/api/v1/tokens", "query_string": b""}
    scope |= {"http_version": "1.1", "scheme": "http", "headers": [(b"x-request-id", b"request-1")]}
    asyncio.run(bridge.Bridge(None)(scope, never.get, sent.put))
    answer = sent.get_nowait()
    assert (answer["status"], dict(answer["headers"])[b"X-Request-ID"]) == (408, b"request-1")


def test_unread_downloads_hold_up_nobody_and_a_whole_one_is_gzipped_if_asked(site):
    ann, file = site.player(), playout_export("spoons", 1)
    for number in range(12):
        ok(ann.post("/imports", json=playout_export("spite_and_malice", number)), 201)
    with ExitStack() as stalled:
        for _ in range(6):
            stalled.enter_context(ann.stream("GET", "/me/export"))
        ok(ann.post("/imports", json=file), 201)
        whole = ann.get("/me/export")
    assert (whole.headers["Content-Encoding"], whole.headers["Transfer-Encoding"]) == (
        "gzip",
        "chunked",
    )
    assert len(whole.text.splitlines()) == 13

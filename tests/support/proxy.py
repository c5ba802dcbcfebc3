"""A bad network, on loopback. Each request reaches the site, but its answer may not come back."""

import json
import socket
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from random import Random
from typing import NamedTuple

from tests.support.serving import serving


class Exchange(NamedTuple):
    path: str
    headers: dict
    body: dict
    status: int
    dropped: bool


class Proxy(ThreadingHTTPServer):
    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.site, self.url = site, f"http://127.0.0.1:{self.server_port}"
        self.rng, self.posts, self.cuts = Random(0), [], 0


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        with self._forwarded(body) as answer:
            content, dropped = answer.read(), self.server.rng.random() < 0.2
        exchange = Exchange(self.path, self.headers, json.loads(body), answer.status, dropped)
        self.server.posts.append(exchange)
        if not dropped:
            self._send(answer, content)

    def do_GET(self):
        """Pass a stream on for a while, and cut it in the middle of a message."""
        with self._forwarded(None) as answer, suppress(OSError):
            if self.server.rng.random() < 0.2:
                return
            self._send(answer, b"")
            left = self.server.rng.randrange(30_000, 200_000)
            while left > 0 and (chunk := answer.read1(left)):
                self.wfile.write(chunk)
                left -= len(chunk)
            self.server.cuts += left == 0
            self.connection.shutdown(socket.SHUT_RDWR)

    @contextmanager
    def _forwarded(self, body):
        line = HTTPConnection("127.0.0.1", self.server.site.port, timeout=30)
        try:
            line.request(self.command, self.path, body, dict(self.headers))
            with line.getresponse() as answer:
                yield answer
        finally:
            line.close()

    def _send(self, answer, content):
        self.send_response(answer.status)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


def running_proxy(site):
    return serving(Proxy(site))

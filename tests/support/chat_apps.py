"""Telegram, Discord, Slack and ntfy on loopback. It follows their docs, not the product."""

import json
import re
from contextlib import contextmanager, suppress
from email.header import decode_header, make_header
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from threading import Event
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

from tests.support.clients import ok
from tests.support.serving import serving
from tests.support.sites import running_site

TOKEN, SECRET, BOT = "4242:the-bots-own-secret", "a-secret-of-one-channel", "cardpost_test_bot"
PATHS = {
    "telegram": f"/bot{TOKEN}/sendMessage",
    "discord": f"/api/webhooks/123456789/{SECRET}",
    "slack": f"/services/T0001/B0002/{SECRET}",
    "ntfy": f"/{SECRET}",
}
WAIT, HANG = 7, "hang"


def _failure(status, description, **parameters):
    said = {"ok": False, "error_code": status, "description": description}
    return status, {}, said | ({"parameters": parameters} if parameters else {})


def too_many(kind, seconds=WAIT):
    """Each says how long to wait in its own way. A proxy in front of ntfy may add the header."""
    header = {"Retry-After": str(seconds)}
    return {
        "telegram": _failure(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds),
        "discord": (429, {}, {"message": "Rate limited.", "retry_after": seconds - 0.4}),
        "slack": (429, header, "rate_limited"),
        "ntfy": (429, header, {"code": 42901, "http": 429}),
    }[kind]


BROKEN = (502, {}, "<html>Bad Gateway</html>")
REVOKED = {
    "telegram": _failure(403, "Forbidden: bot was blocked by the user"),
    "discord": (404, {}, {"message": "Unknown Webhook", "code": 10015}),
    "slack": (410, {}, "channel_is_archived"),
    "ntfy": (403, {}, {"code": 40301, "http": 403, "error": "forbidden"}),
}
NO_SUCH_CHAT = _failure(400, "Bad Request: chat not found")
MOVED = _failure(400, "Bad Request: group chat was upgraded", migrate_to_chat_id=-1009876543210)


class Said(NamedTuple):
    kind: str
    text: str
    fields: dict


class ChatApps(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.environment = {
            "CARDPOST_TELEGRAM_TOKEN": TOKEN,
            "CARDPOST_TELEGRAM_API": self.url,
            "CARDPOST_PRIVATE_WEBHOOKS": "on",
        }
        self.said, self.tried, self.released = [], [], Event()
        self.next_answers = {kind: [] for kind in PATHS}  # in place of taking a message
        self.updates, self.polls, self.has_webhook, self._ids = [], 0, False, count(700)
        self.news, self.holds_polls = Event(), False

    def add(self, player, kind, headers=None, **more):
        """Add a channel. For Telegram, press Start too."""
        url = {} if kind == "telegram" else {"url": self.url + PATHS[kind]}
        body = {"kind": kind, **url, **more}
        channel = ok(player.post("/me/channels", json=body, headers=headers), 201)
        if kind == "telegram":
            self.start(channel["link"])
        return channel

    def start(self, link, chat_id=555, name="Ann"):
        code = re.fullmatch(rf"https://t\.me/{BOT}\?start=([\w-]{{1,64}})", link)[1]
        self.write(f"/start {code}", chat_id, name)

    def write(self, text, chat_id=555, name="Ann"):
        message = {"chat": {"id": chat_id, "type": "private", "first_name": name}, "text": text}
        self.updates.append({"update_id": next(self._ids), "message": message})
        self.news.set()

    def take(self):
        taken, self.said = self.said, []
        return taken

    def texts(self, kind, part=""):
        return [each.text for each in self.said if each.kind == kind and part in each.text]

    def answer(self, path, query, headers, body):
        if path == f"/bot{TOKEN}/getMe":
            return 200, {}, {"ok": True, "result": {"id": 4242, "is_bot": True, "username": BOT}}
        if path == f"/bot{TOKEN}/getUpdates":
            return self._updates(**json.loads(body))
        kind = next((kind for kind in PATHS if PATHS[kind] == path), None)
        if kind is None:
            return _failure(401, "Unauthorized") if path.startswith("/bot") else (404, {}, "")
        self.tried.append(kind)
        if self.next_answers[kind]:
            if (answer := self.next_answers[kind].pop(0)) == HANG:
                self.released.wait()
            return BROKEN if answer == HANG else answer
        if (said := _read(kind, query, headers, body)) is None:
            return 400, {}, "invalid_payload"
        self.said.append(said)
        return 200, {}, "ok" if kind == "slack" else {"ok": True}

    def _updates(self, offset=0, limit=100, timeout=0, allowed_updates=()):
        self.polls += 1
        if self.has_webhook:
            return _failure(409, "Conflict: can't use getUpdates method while webhook is active")
        self.news.clear()
        while self.updates and self.updates[0]["update_id"] < offset:
            self.updates.pop(0)
        if self.holds_polls and not self.updates:
            self.news.wait(timeout)
        return 200, {}, {"ok": True, "result": self.updates[:limit]}


def _read(kind, query, headers, body):
    """Give None for a message that the service would not take, or not as text."""
    if kind == "ntfy":
        title = str(make_header(decode_header(headers["Title"])))
        said = Said(kind, f"{title}\n{body.decode()}", dict(headers))
        return said if len(body) < 4096 else None
    fields = json.loads(body)
    text = fields["content" if kind == "discord" else "text"]
    most = {"telegram": 4096, "discord": 2000, "slack": 4000}[kind]
    fits = 0 < len(text.encode("utf-16-le")) // 2 <= most
    is_json = headers["Content-Type"] == "application/json"
    return Said(kind, text, fields | query) if fits and is_json else None


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        url, body = urlsplit(self.path), self.rfile.read(int(self.headers["Content-Length"]))
        status, headers, said = self.server.answer(
            url.path, parse_qs(url.query), self.headers, body
        )
        content = (said if isinstance(said, str) else json.dumps(said)).encode()
        self.send_response(status)
        for header in (headers | {"Content-Length": len(content)}).items():
            self.send_header(*header)
        with suppress(ConnectionError):  # the site may have stopped while this was held
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *_):
        pass


@contextmanager
def running_chat_apps():
    with serving(ChatApps()) as apps:
        try:
            yield apps
        finally:
            apps.released.set()
            apps.news.set()


@contextmanager
def running_site_with_apps(folder):
    with running_chat_apps() as apps:
        settings = {"CARDPOST_NOTICE_DELAY": "0", **apps.environment}
        with running_site(folder, settings=settings) as site:
            site.apps, apps.holds_polls = apps, True
            yield site

"""The services whose address a player pastes: Discord, Slack and ntfy."""

import re
from base64 import b64encode
from contextlib import suppress
from html import escape
from urllib.parse import SplitResult, urlsplit

from django.conf import settings

from common.messages import say
from common.outbox import http, urls
from common.outbox.channel import Outcome
from games.notices.account_letters import Letter
from games.notices.chat_apps import text
from games.notices.chat_apps.service import Service, post_json, with_wait_from
from games.notices.kinds import DISCORD, NTFY, SLACK


class Pasted(Service):
    hosts: str  # these three are patterns
    path: str
    query = ""
    example: str

    def takes(self, url: str) -> bool:
        parts = urlsplit(url)
        is_there = re.fullmatch(self.hosts, parts.netloc.lower()) or _is_stand_in(parts)
        is_asked_well = not parts.query or re.fullmatch(self.query, parts.query)
        return bool(is_there and re.fullmatch(self.path, parts.path) and is_asked_well)


class Discord(Pasted):
    name, title, gone = DISCORD, "Discord", (401, 403, 404)
    why_gone = say("Discord no longer knows this webhook. Make a new one, and add that.")
    hosts = r"((ptb|canary)\.)?discord(app)?\.com"
    path, query = r"/api(/v\d+)?/webhooks/\d+/[\w-]+", r"thread_id=\d+"
    example = "https://discord.com/api/webhooks/123/abc"

    _SUPPRESS_EMBEDS = 1 << 2
    _MARKUP = re.compile(r"[\\*_~`|<>\[\]#/]|^[-+]|(?<=\d)\.(?= )|:(?=[a-z]\w*:)")

    def words(self, letter: Letter) -> str:
        return text.message(letter, 2000, escape=self._escaped)

    async def post(self, address: str, letter: Letter, words: str) -> Outcome:
        message = {
            "content": words,
            "allowed_mentions": {"parse": []},
            "flags": self._SUPPRESS_EMBEDS,
        }
        # Without `wait`, Discord reports no error for a message that it does not keep.
        outcome = await post_json(f"{address}{'&' if '?' in address else '?'}wait=true", message)
        return with_wait_from(outcome, "retry_after")

    def _escaped(self, line: str) -> str:
        return self._MARKUP.sub(r"\\\g<0>", line)


class Slack(Pasted):
    name, title, gone = SLACK, "Slack", (403, 404, 410)
    why_gone = say("Slack has ended this webhook, or its channel is archived or closed to it.")
    hosts, path = r"hooks\.slack(-gov)?\.com", r"/services/\w+/\w+/[\w-]+"
    example = "https://hooks.slack.com/services/T123/B456/abc"

    def words(self, letter: Letter) -> str:
        return text.message(letter, 4000, escape=lambda line: escape(line, quote=False))

    async def post(self, address: str, letter: Letter, words: str) -> Outcome:
        plain = dict.fromkeys(("mrkdwn", "link_names", "unfurl_links", "unfurl_media"), False)
        return await post_json(address, {"text": words, **plain})


class Ntfy(Pasted):
    name, title, gone = NTFY, "ntfy", (401, 403, 404, 410)
    why_gone = say("That ntfy server does not let Cardpost publish to this topic.")
    hosts, path, query = r".+", r"/[\w-]{1,64}", r"auth=[\w=%-]+"
    example = "https://ntfy.sh/your-topic"

    def words(self, letter: Letter) -> str:
        """From 4,096 bytes on, ntfy makes a file of it."""
        return text.message(letter._replace(subject=""), 4000, encoding="utf-8")

    async def post(self, address: str, letter: Letter, words: str) -> Outcome:
        title = b64encode(text.one_line(letter.subject).encode()).decode()
        headers = {
            "Content-Type": "text/plain; charset=utf-8",
            "Title": f"=?UTF-8?B?{title}?=",
            "Click": settings.SITE_URL + letter.path,
        }
        return await http.post(address, headers, words.encode())


def _is_stand_in(url: SplitResult) -> bool:
    """A site that allows private addresses may be tried against a copy of a service."""
    with suppress(ValueError):
        is_private = url.hostname == "localhost" or not urls.is_public(url.hostname or "")
        return bool(settings.PRIVATE_WEBHOOKS) and is_private
    return False

"""What the chat apps have in common, as channels of the outbox."""

import json
from abc import abstractmethod
from collections.abc import Awaitable
from datetime import datetime, timedelta
from math import ceil
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone, translation

from common.outbox import http
from common.outbox.channel import Outcome, Undeliverable
from games.notices.account_letters import Letter
from games.notices.channel import NoticeChannel
from games.notices.chat_apps import text
from games.notices.clubs import letters as club_letters
from games.notices.models import ChatChannel, Delivery

PACE = timedelta(seconds=1)  # between messages to one place, as Slack and Telegram ask
_LONGEST_REST = timedelta(days=1)


class Service(NoticeChannel):
    at_once, longest_rest = 32, _LONGEST_REST
    title: str
    gone: tuple[int, ...]  # the statuses that say that an address will not work again
    why_gone: str

    @abstractmethod
    def words(self, letter: Letter) -> str:
        """Give a letter as text that the service takes, cut to its limit."""

    @abstractmethod
    async def post(self, address: str, letter: Letter, words: str) -> Outcome:
        """Hand a letter to the service, and give its answer."""

    def is_gone(self, outcome: Outcome) -> bool:
        return outcome.status in self.gone

    def ready(self, now: datetime) -> QuerySet[Delivery]:
        return self.rows().filter(chat__free_at__lte=now)

    def reserve(self, row: Delivery, now: datetime) -> bool:
        return bool(_chat_of(row).filter(free_at__lte=now).update(free_at=now + self.lease))

    def prepare(self, row: Delivery) -> Awaitable[Outcome] | None:
        assert row.chat
        if not row.chat.is_on and row.notice.kind != "test":
            raise Undeliverable("The channel was switched off.")
        sending = self._for_club(row, row.chat) if row.chat.club_id else super().prepare(row)
        if sending is None:
            _chat_of(row).update(free_at=timezone.now())
        return sending

    def _for_club(self, row: Delivery, chat: ChatChannel) -> Awaitable[Outcome] | None:
        """No one person's language, choices or quiet hours apply."""
        with translation.override(chat.language, deactivate=True):
            letter = club_letters.write(row, chat, lambda each: text.is_whole(self.words(each)))
            if letter:
                return self.send(row, letter)
        row.delete()
        return None

    def send(self, delivery: Delivery, letter: Letter) -> Awaitable[Outcome]:
        """It is put into words at once, while its language is active."""
        assert delivery.chat
        return self._try(delivery.chat.address, letter, self.words(letter))

    async def _try(self, address: str, letter: Letter, words: str) -> Outcome:
        """The error leaves out the service's own words, which may quote the address."""
        outcome = await self.post(address, letter, words)
        if outcome.error or (status := outcome.status) is None or status < 300:
            return outcome
        is_final = status not in (408, 429) and status < 500
        return outcome._replace(error=f"{self.title} answered {status}.", final=is_final)

    def record(self, row: Delivery, outcome: Outcome, given_up: bool) -> None:
        super().record(row, outcome, given_up)
        now, chat = timezone.now(), _chat_of(row)
        chat.update(free_at=now + max(PACE, self.rest_after(outcome)), error=outcome.error)
        if not outcome.error:
            chat.update(answered_at=now, refused_with=None)
        elif self.is_gone(outcome):
            chat.update(refused_with=outcome.status)


async def post_json(url: str, message: object, *, trusted: bool = False) -> Outcome:
    headers, body = {"Content-Type": "application/json"}, json.dumps(message).encode()
    return await http.post(url, headers, body, read=True, trusted=trusted)


def answered(outcome: Outcome, *path: str) -> Any:
    """Give a part of an answer in JSON, or None if it has no such part."""
    try:
        part = json.loads(outcome.body)
        for name in path:
            part = part[name]
    except (ValueError, KeyError, TypeError):
        return None
    return part


def with_wait_from(outcome: Outcome, *path: str) -> Outcome:
    """Heed the seconds that an answer's body asks for, as well as its Retry-After."""
    asked = answered(outcome, *path)
    if not (isinstance(asked, int | float) and asked > outcome.retry_after):
        return outcome
    return outcome._replace(retry_after=ceil(min(asked, _LONGEST_REST.total_seconds())))


def _chat_of(row: Delivery) -> QuerySet[ChatChannel]:
    return ChatChannel.objects.filter(pk=row.chat_id)

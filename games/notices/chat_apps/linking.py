"""Linking a Telegram chat, by a start link that works once.

The bot asks for its updates only while a link is pending, on every site. That needs no public
address and no route that is open to all, and it costs nothing while nobody is linking.
"""

import asyncio
import logging
import re
from contextlib import suppress
from datetime import timedelta
from threading import Lock

from django.conf import settings
from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.ids import new_id
from common.failures import logging_failure
from common.messages import say
from common.outbox import http
from common.outbox.channel import Outcome
from common.outbox.tries import one_line
from common.refusals import Refusal
from common.values import Json
from games.notices import outbox
from games.notices.chat_apps import telegram
from games.notices.chat_apps.service import answered
from games.notices.models import ChatChannel

logger = logging.getLogger(__name__)

LINK_LASTS = timedelta(minutes=15)
HAS_WEBHOOK = "This site's Telegram bot has a webhook, so it cannot hear that you have started it."
_NAME_SECONDS, _LISTEN_SECONDS, _REST_SECONDS = 5, 10, 5
_LEASE = timedelta(seconds=2 * http.SECONDS + 5)
_START = re.compile(r"/start(?:@\w+)? (\w+)", re.ASCII)

_bot_names: dict[str, str] = {}  # by token
_asking_name = Lock()


def new_link(*, for_group: bool) -> str:
    if not settings.TELEGRAM_TOKEN:
        raise Refusal("cannot_link", say("This site has no Telegram bot. Choose another app."))
    start = "startgroup" if for_group else "start"
    return f"https://t.me/{_bot_name()}?{start}={new_id(32)}"


def take_turn() -> bool:
    """Say whether to listen now. Telegram allows one listener, so it leases the pending links."""
    now = timezone.now()
    free_at = list(_pending().values_list("free_at", flat=True))
    if not free_at or max(free_at) > now:
        return False
    return bool(_pending().filter(free_at__lte=now).update(free_at=now + _LEASE))


def listen() -> None:
    """Wait for the bot's next messages, and link each chat that has sent a pending code."""
    outcome = _ask_for_updates(timeout=_LISTEN_SECONDS)
    if updates := answered(outcome, "result"):
        for update in updates:
            _link(update.get("message", {}))
        _ask_for_updates(offset=updates[-1]["update_id"] + 1, limit=1)  # this forgets the others
    if trouble := _trouble(outcome):
        logger.warning("No Telegram chat can be linked just now. %s", trouble)
    rest = timedelta(seconds=max(outcome.retry_after, _REST_SECONDS) if trouble else 0)
    _pending().update(free_at=timezone.now() + rest, error=one_line(trouble))


def listen_and_close() -> None:
    """This is all that its thread does. After a failure the lease runs out, and another listens."""
    with logging_failure("Telegram's updates could not be read."):
        listen()
    connection.close()


def prune() -> None:
    ChatChannel.objects.filter(link_until__lte=timezone.now()).delete()


def _bot_name() -> str:
    """It is asked for once. Only one request ever waits for it, so that moves are not held up."""
    token = settings.TELEGRAM_TOKEN
    if token not in _bot_names and _asking_name.acquire(blocking=False):
        try:
            with suppress(TimeoutError):
                outcome = asyncio.run(asyncio.wait_for(telegram.call("getMe"), _NAME_SECONDS))
                if name := answered(outcome, "result", "username"):
                    _bot_names[token] = name
                else:
                    logger.warning("The Telegram bot's name is unknown. %s", _trouble(outcome))
        finally:
            _asking_name.release()
    if token not in _bot_names:
        raise Refusal("cannot_link", say("This site cannot reach its Telegram bot just now."))
    return _bot_names[token]


def _pending() -> QuerySet[ChatChannel]:
    return ChatChannel.objects.filter(link_until__gt=timezone.now())


def _ask_for_updates(**how: int) -> Outcome:
    return asyncio.run(telegram.call("getUpdates", allowed_updates=["message"], **how))


def _trouble(outcome: Outcome) -> str:
    if outcome.status == 409:  # unless it is that, another listener has only taken over
        return HAS_WEBHOOK if "webhook" in str(answered(outcome, "description")) else ""
    return outcome.error or (
        "" if outcome.status == 200 else f"Telegram answered {outcome.status}."
    )


@transaction.atomic
def _link(message: Json) -> None:
    if not (start := _START.fullmatch(message.get("text", ""))):
        return
    waiting = _pending().select_for_update().filter(link__endswith=f"={start[1]}")
    if not (channel := waiting.first()):
        return
    chat = message["chat"]
    channel.address, channel.link, channel.link_until = str(chat["id"]), "", None
    channel.name = one_line(chat.get("title") or chat.get("first_name", ""))[:100]
    channel.free_at, channel.error = timezone.now(), ""
    whose = {"user": channel.user_id, "app": channel.app_id, "token": channel.token_id}
    same = ChatChannel.objects.filter(address=channel.address, club_id=channel.club_id, **whose)
    same.delete()  # or all would come twice
    channel.save()
    outbox.send_test_to(channel)

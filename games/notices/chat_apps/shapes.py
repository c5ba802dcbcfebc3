from typing import Annotated, TypedDict
from urllib.parse import urlsplit

from django.utils import timezone

from common.messages import say
from common.shapes import Url
from common.values import Time, timestamp, timestamp_or_none
from games.notices import failures
from games.notices.chat_apps.channels import SERVICES
from games.notices.kinds import CHAT_APPS, TELEGRAM
from games.notices.models import ChatChannel

LINKING, ON, OFF = STATUSES = ("linking", "on", "off")


class PlaceShape(TypedDict):
    id: str
    kind: Annotated[str, f"Such as {', '.join(CHAT_APPS)}."]
    url: Annotated[str | None, "Only its host and its end, since it is a secret."]
    name: Annotated[str | None, "That of a Telegram chat."]
    status: Annotated[str, STATUSES]
    link: Annotated[Url | None, "While `linking`: open it in Telegram. It works once."]
    link_expires_at: Time | None
    off_because: str | None
    error: Annotated[str | None, "Why the last try failed."]
    added_by: Annotated[str | None, "An app's name, if one added it."]
    last_success_at: Time | None
    created_at: Time


class ChannelShape(PlaceShape):
    notices: Annotated[list[str], "The kinds of notice that go here."]


class ChannelPageShape(TypedDict):
    results: list[ChannelShape]
    next: Url | None
    kinds: Annotated[list[str], "Those that can be added on this site."]


def show_channel(channel: ChatChannel) -> ChannelShape:
    return {**show_place(channel), "notices": channel.notices}


def show_place(channel: ChatChannel) -> PlaceShape:
    is_linking = bool(channel.link_until and channel.link_until > timezone.now())
    status = LINKING if is_linking else ON if channel.is_on else OFF
    return {
        "id": channel.pk,
        "kind": channel.kind,
        "url": None if channel.kind == TELEGRAM else _masked(channel.address),
        "name": channel.name or None,
        "status": status,
        "link": Url(channel.link) if is_linking else None,
        "link_expires_at": timestamp_or_none(channel.link_until),
        "off_because": _why_off(channel) if status == OFF else None,
        "error": failures.in_words(channel.error) if channel.error else None,
        "added_by": channel.app.name if channel.app else None,
        "last_success_at": timestamp_or_none(channel.answered_at),
        "created_at": timestamp(channel.created_at),
    }


def _why_off(channel: ChatChannel) -> str:
    if channel.address:
        return SERVICES[channel.kind].why_gone
    return say("Its link was not used in time. Add Telegram again, for a new one.")


def _masked(url: str) -> str:
    """Show enough to tell two apart: at most a quarter of the secret, and four letters."""
    parts = urlsplit(url)
    secret = parts.path.rpartition("/")[2]
    shown = min(4, len(secret) // 4)
    return f"{parts.scheme}://{parts.netloc}/…{secret[len(secret) - shown :]}"

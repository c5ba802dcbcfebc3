from typing import Annotated, TypedDict

from accounts.models import User
from common.languages import ENGLISH, known
from common.values import Time, timestamp, timestamp_or_none
from games.notices import failures
from games.notices.chat_apps.channels import SERVICES
from games.notices.kinds import (
    ALWAYS,
    ASKED_FOR,
    CHANNELS,
    DIGEST,
    EMAIL,
    KINDS,
    OF_SEASONS,
    PUSH,
    chosen,
)
from games.notices.models import Delivery, Device


class QuietHoursShape(TypedDict):
    start: Annotated[str, "Such as 22:00."]
    end: str


class PreferencesShape(TypedDict):
    language: Annotated[str, "Of pages and notices, such as de."]
    time_zone: str
    quiet_hours: QuietHoursShape | None
    digest: Annotated[str | None, "Such as 08:00. All my turns are then told at once."]
    email: Annotated[list[str], "The kinds of notice that go by mail."]
    push: list[str]
    leaderboards: Annotated[bool, "My name and ratings are listed on them."]


class DeviceShape(TypedDict):
    id: str
    name: str
    endpoint: str
    created_at: Time


class NoticeShape(TypedDict):
    id: str
    kind: Annotated[
        str, f"Such as {', '.join([*KINDS, DIGEST, *OF_SEASONS, *ASKED_FOR, *ALWAYS])}."
    ]
    game_id: str | None
    season_id: Annotated[str | None, "If it is about a season, and not one game."]
    channel: Annotated[str, (*CHANNELS, *SERVICES)]
    device: Annotated[str | None, "Its name, or the chat app's."]
    channel_id: Annotated[str | None, "That of the chat channel, if it went to one."]
    status: Annotated[str, Delivery.STATUSES]
    tries: int
    error: Annotated[str | None, "Why the last try failed."]
    created_at: Time
    next_try_at: Time | None
    sent_at: Time | None


def show_preferences(user: User) -> PreferencesShape:
    start, end = user.quiet_from, user.quiet_until
    return {
        "language": known(user.language) or ENGLISH,
        "time_zone": user.time_zone,
        "quiet_hours": {"start": f"{start:%H:%M}", "end": f"{end:%H:%M}"} if start else None,
        "digest": f"{user.digest_at:%H:%M}" if user.digest_at else None,
        "email": chosen(user, EMAIL),
        "push": chosen(user, PUSH),
        "leaderboards": user.on_leaderboards,
    }


def show_device(device: Device) -> DeviceShape:
    return {
        "id": device.pk,
        "name": device.name,
        "endpoint": device.endpoint,
        "created_at": timestamp(device.created_at),
    }


def show_notice(delivery: Delivery) -> NoticeShape:
    chat, device, due_at = delivery.chat, delivery.device, delivery.due_at
    device_name = device.name if device else None
    return {
        "id": delivery.pk,
        "kind": delivery.notice.kind,
        "game_id": delivery.notice.topic or None,
        "season_id": delivery.notice.season_id,
        "channel": delivery.channel,
        "device": SERVICES[chat.kind].title if chat else device_name,
        "channel_id": delivery.chat_id,
        "status": delivery.status,
        "tries": delivery.tries,
        "error": failures.in_words(delivery.error) if delivery.error else None,
        "created_at": timestamp(delivery.created_at),
        "next_try_at": timestamp_or_none(max(due_at, chat.free_at) if due_at and chat else due_at),
        "sent_at": timestamp_or_none(delivery.sent_at),
    }

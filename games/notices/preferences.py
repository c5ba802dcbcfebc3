"""What someone wants to be told, by which channel, and when."""

from collections.abc import Collection, Mapping
from datetime import time
from typing import Any

from django.conf import settings
from django.core import signing
from django.db import transaction

from accounts.models import User
from common import languages
from common.messages import either, say
from common.refusals import Invalid, Refusal, quoted
from common.zones import read_zone
from games.notices import digest, outbox
from games.notices.kinds import CHANNELS, KINDS

_UNSUBSCRIBE = "unsubscribe"


@transaction.atomic
def update(user: User, changes: Mapping[str, Any]) -> None:
    old_zone, is_new_time = user.time_zone, changes.get("digest", user.digest_at) != user.digest_at
    if "language" in changes:
        user.language = read_language(changes["language"])
    if "time_zone" in changes:
        user.time_zone = read_zone(changes["time_zone"], "time_zone")
    if "quiet_hours" in changes:
        user.quiet_from, user.quiet_until = _read_hours(changes["quiet_hours"])
    user.wants |= {name: in_order(changes[name]) for name in CHANNELS if name in changes}
    user.save(update_fields=["language", "time_zone", "quiet_from", "quiet_until", "wants"])
    if "leaderboards" in changes:
        user.on_leaderboards = changes["leaderboards"]
        user.save(update_fields=["on_leaderboards"])
    if is_new_time:
        user.digest_at = changes["digest"]
        user.save(update_fields=["digest_at"])
    if is_new_time or user.time_zone != old_zone:
        digest.schedule(user, is_new_time=is_new_time)
    outbox.reschedule(user)


def unsubscribe_code(user: User) -> str:
    return signing.Signer(salt=_UNSUBSCRIBE, sep=".").sign(user.pk)


def subscriber(code: str) -> User:
    try:
        return User.objects.get(pk=signing.Signer(salt=_UNSUBSCRIBE, sep=".").unsign(code))
    except (User.DoesNotExist, signing.BadSignature):
        raise Refusal("bad_link", say("That link is cut short, or its account is gone.")) from None


def in_order(kinds: Collection[str]) -> list[str]:
    return [kind for kind in KINDS if kind in kinds]


def read_language(typed: str) -> str:
    if language := languages.known(typed):
        return language
    choices = either([quoted(code) for code, _ in settings.LANGUAGES])
    raise Invalid(
        "language", say("Must be {choices}, not {given}.", choices=choices, given=quoted(typed))
    )


def _read_hours(hours: Mapping[str, time] | None) -> tuple[time | None, time | None]:
    if hours and hours["start"] == hours["end"]:
        raise Invalid("quiet_hours", say("Quiet hours cannot end at the time when they start."))
    return (hours["start"], hours["end"]) if hours else (None, None)

"""What responses hold. `shapes` describes the same for the OpenAPI document."""

from django.conf import settings
from django.http import HttpRequest

from accounts.guests import return_path
from accounts.models import Block, Delivery, Device, User
from accounts.notices import kinds, push
from games.api.outputs import time
from games.engine.rules import Json
from games.services import vacations
from games.site import site_url


def site() -> Json:
    return {
        "sign_up": settings.SIGN_UP,
        "sends_mail": bool(settings.EMAIL_HOST),
        "push_key": push.public_key(),
    }


def account(user: User, request: HttpRequest) -> Json:
    return {
        "id": user.pk,
        "name": user.name,
        "username": None if user.is_guest else user.name,
        "guest": user.is_guest,
        "bot": user.is_bot,
        "return_url": site_url(request) + return_path(user) if user.is_guest else None,
        "email": user.email or None,
        "mail_to": user.mail_to or None,
        "email_confirmed": user.email_confirmed,
        "created_at": time(user.created_at),
    }


def preferences(user: User) -> Json:
    start, end = user.quiet_from, user.quiet_until
    return {
        "time_zone": user.time_zone,
        "quiet_hours": {"start": f"{start:%H:%M}", "end": f"{end:%H:%M}"} if start else None,
        **{channel: kinds.chosen(user, channel) for channel in kinds.CHANNELS},
    }


def device(device: Device) -> Json:
    return {
        "id": device.pk,
        "name": device.name,
        "endpoint": device.endpoint,
        "created_at": time(device.created_at),
    }


def notice(delivery: Delivery) -> Json:
    return {
        "id": delivery.pk,
        "kind": delivery.notice.kind,
        "game_id": delivery.notice.topic or None,
        "channel": delivery.channel,
        "device": delivery.device.name if delivery.device else None,
        "status": delivery.status,
        "tries": delivery.tries,
        "error": delivery.error or None,
        "created_at": time(delivery.created_at),
        "next_try_at": time(delivery.due_at),
        "sent_at": time(delivery.sent_at),
    }


def vacation(user: User) -> Json:
    current = vacations.current(user)
    return {
        "until": time(current.until) if current else None,
        "days_left": vacations.days_left(user),
        "days_a_year": vacations.DAYS_A_YEAR,
    }


def block(block: Block) -> Json:
    return {
        "id": block.pk,
        "name": block.blocked.name,
        "guest": block.blocked.is_guest,
        "created_at": time(block.created_at),
    }

"""The tasks that look after all features at once."""

from typing import Any

from django.contrib.sessions.backends.db import SessionStore
from django.utils import timezone
from oauth2_provider.models import clear_expired

from accounts import throttle, tokens
from common.outbox import courier
from common.outbox.channel import Channel
from common.outbox.models import has_due
from common.tasks import DELIVERIES, task
from games.clubs import membership
from games.lists import waiting
from games.log import idempotency, outages
from games.notices import devices, outbox
from games.notices.chat_apps import channels, linking
from games.notices.mail import Mail
from games.notices.push import Push
from games.webhooks import calls, hooks
from games.webhooks.channel import Webhooks

_WEBHOOKS = Webhooks()
CHANNELS: tuple[Channel[Any], ...] = (Mail(), Push(), *channels.SERVICES.values(), _WEBHOOKS)


@task(DELIVERIES)
def sweep_outbox() -> None:
    outbox.release()
    # An idle site asks once for all the channels of notices.
    for channel in CHANNELS if outbox.has_deliveries_due() else [_WEBHOOKS]:
        if has_due(channel.ready(timezone.now())):
            channel.drop_stale()
            courier.wake(channel)


@task(DELIVERIES)
def prune() -> None:
    for module in (idempotency, outages, outbox, linking, calls, throttle, tokens, waiting):
        module.prune()
    membership.prune()
    clear_expired()
    for module in (devices, channels, hooks):
        module.remove_ended()
    SessionStore.clear_expired()

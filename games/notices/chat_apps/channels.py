"""Someone's channels in chat apps."""

from collections.abc import Collection
from urllib.parse import urlsplit

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts import owners, throttle
from accounts.facts import AccessChanged, LockedOut
from accounts.models import User
from accounts.owners import Owner
from common.messages import say
from common.outbox import urls
from common.refusals import Invalid, Refusal
from games.notices import outbox
from games.notices.chat_apps import linking
from games.notices.chat_apps.pasted import Discord, Ntfy, Pasted, Slack
from games.notices.chat_apps.service import Service
from games.notices.chat_apps.telegram import Telegram
from games.notices.kinds import KINDS, TELEGRAM
from games.notices.models import ChatChannel, own_channels
from games.notices.preferences import in_order

MAX_CHANNELS = 10
SERVICES: dict[str, Service] = {
    each.name: each for each in (Telegram(), Discord(), Slack(), Ntfy())
}


def offered() -> list[str]:
    return [kind for kind in SERVICES if kind != TELEGRAM or settings.TELEGRAM_TOKEN]


def of(owner: Owner) -> QuerySet[ChatChannel]:
    return owner.rows(ChatChannel).filter(club_id=None)


def find(owner: Owner, channel_id: str) -> ChatChannel:
    if (channel := of(owner).filter(pk=channel_id).first()) is None:
        raise Refusal("not_found", say("You have no channel with that id."))
    return channel


def add(
    owner: Owner, kind: str, url: str | None = None, notices: Collection[str] = KINDS
) -> ChatChannel:
    """It takes the place of its owner's channel with the same address, or of her unused link."""
    channel = unsaved(owner, kind, url)
    channel.notices = in_order(notices)
    with transaction.atomic():
        own_channels(owner.user).filter(address=channel.address, **owner.marks).delete()
        if own_channels(owner.user).count() >= MAX_CHANNELS:
            raise Refusal(
                "too_many_channels",
                say("An account may have {most} channels. Remove one first.", most=MAX_CHANNELS),
            )
        channel.save(force_insert=True)
    return channel


def unsaved(owner: Owner, kind: str, url: str | None, club_id: str | None = None) -> ChatChannel:
    channel = ChatChannel(user=owner.user, kind=kind, notices=[], club_id=club_id, **owner.marks)
    if isinstance(service := SERVICES[kind], Pasted):
        channel.address = _read_url(service, url or "")
    elif url:
        raise Invalid("url", say("Telegram takes no address. Leave it out, and you get a link."))
    else:
        channel.link = linking.new_link(for_group=bool(club_id))
        channel.link_until = timezone.now() + linking.LINK_LASTS
    return channel


def choose(channel: ChatChannel, notices: Collection[str]) -> None:
    channel.notices = in_order(notices)
    ChatChannel.objects.filter(pk=channel.pk).update(notices=channel.notices)
    outbox.reschedule(channel.user)


def send_test(channel: ChatChannel, by: User) -> None:
    if not channel.address:
        raise Refusal("invalid", say("Open its link in Telegram first, and press Start."))
    throttle.spend((outbox.TESTS, by.pk))
    outbox.send_test_to(channel)


def remove_all(fact: LockedOut) -> None:
    fact.user.channels.all().delete()


def remove_ended(fact: AccessChanged | None = None) -> None:
    owners.remove_ended(ChatChannel, fact)


def _read_url(service: Pasted, typed: str) -> str:
    """No error quotes it, since it is a secret even when it is the wrong one."""
    which = {"app": service.title, "example": service.example}
    if not typed:
        raise Invalid("url", say("{app} needs an address, like {example}", **which))
    url = typed if "://" in typed else f"https://{typed}"  # ntfy's apps show it with no scheme
    if fault := urls.fault_in(url):
        raise Invalid("url", fault)
    parts = urlsplit(url)
    url = parts._replace(path=parts.path.rstrip("/"), fragment="").geturl()
    if service.takes(url):
        return url
    for other in SERVICES.values():
        if isinstance(other, Pasted) and not isinstance(other, Ntfy) and other.takes(url):
            mistake = say("That address is for {other}, not {app}.", other=other.title, **which)
            raise Invalid("url", mistake)
    raise Invalid("url", say("That is no address for {app}. It should be like {example}", **which))

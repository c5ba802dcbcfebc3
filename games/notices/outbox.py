"""Notices wait here. They are written in the transaction that causes them, so none is lost."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet, prefetch_related_objects
from django.utils import timezone

from accounts import throttle
from accounts.models import User
from common import sql
from common.messages import say
from common.outbox.models import KEPT_FOR, has_due
from common.refusals import Refusal
from common.values import Json
from games.notices import digest, outdated, quiet
from games.notices.kinds import CHANNELS, CHAT_APPS, DIGEST, EMAIL, OF_SEASONS, PUSH, is_wanted
from games.notices.models import ChatChannel, Delivery, Notice, own_channels

MOST_RECENT = 50
_AT_ONCE = 500
TESTS = throttle.Limit(say("Too many test notices."), 10, timedelta(hours=1))


def writes(notices: Sequence[Notice]) -> list[sql.Write]:
    return sql.insert(Notice, *map(_row, notices))


def after_delay() -> datetime:
    """A notice waits a little, in case its reader is at the table or more news follows."""
    return timezone.now() + timedelta(seconds=settings.NOTICE_DELAY)


def send_now(user: User, kind: str, details: Json | None = None) -> None:
    user.notices.create(kind=kind, details=details, due_at=timezone.now())


def call_off(notices: QuerySet[Notice]) -> None:
    notices.exclude(due_at=None).update(due_at=None)
    Delivery.objects.filter(notice__in=notices, status=Delivery.WAITING).delete()


def send_test(user: User) -> None:
    if not (user.mail_to or user.devices.exists() or any(c.is_on for c in own_channels(user))):
        raise Refusal("invalid", say("Confirm an address, turn push on or link a chat app first."))
    throttle.spend((TESTS, user.pk))
    send_now(user, "test")


def send_test_to(chat: ChatChannel) -> None:
    send_to(chat, timezone.now(), "test")


@transaction.atomic
def send_to(
    chat: ChatChannel,
    at: datetime,
    kind: str,
    season_id: str | None = None,
    details: Json | None = None,
) -> None:
    notice = Notice.objects.create(
        user_id=chat.user_id, kind=kind, season_id=season_id, details=details
    )
    notice.deliveries.create(channel=chat.kind, chat=chat, due_at=at)


def hand_over(other: User, kept: User) -> None:
    """Give one player another's notices of seasons, but for those of which she has her own."""
    hers = kept.notices.filter(kind=OuterRef("kind"), season_id=OuterRef("season_id"))
    other.notices.filter(~Exists(hers), kind__in=OF_SEASONS).update(user=kept)


def has_deliveries_due() -> bool:
    return has_due(Delivery.objects.filter(channel__in=[*CHANNELS, *CHAT_APPS]))


def release() -> None:
    """Give each notice that is due and not outdated a delivery to each place that wants it."""
    now = timezone.now()
    if not has_due(Notice.objects.all()):  # an idle site should take no write lock
        return
    due = Notice.objects.filter(due_at__lte=now).order_by("due_at")
    due.filter(outdated.notices()).update(due_at=None)
    with transaction.atomic():
        notices = list(due.select_for_update(skip_locked=True)[:_AT_ONCE])
        prefetch_related_objects(notices, "user__devices", "user__channels")
        for notice in notices:
            if notice.kind == DIGEST:
                digest.take_over(notice)
        Delivery.objects.bulk_create(
            each
            for notice in notices
            for each in _deliveries(notice, now)
            if is_wanted(each, notice.kind)
        )
        Notice.objects.filter(pk__in=[notice.pk for notice in notices]).update(due_at=None)


def reschedule(user: User) -> None:
    """Apply new choices to what is already waiting."""
    for notice in user.notices.filter(due_at__isnull=False, deadline__isnull=False):
        user.notices.filter(pk=notice.pk, due_at__isnull=False).update(due_at=_due_at(notice))
    waiting = Delivery.objects.filter(notice__user=user, status=Delivery.WAITING)
    waiting.filter(Q(tries=0) | Q(due_at=None)).update(due_at=timezone.now())


def recent(user: User) -> list[Delivery]:
    mine = Delivery.objects.filter(notice__user=user).select_related("notice", "device", "chat")
    mine = mine.exclude(status=Delivery.WAITING, due_at=None).filter(chat__club_id=None)
    return list(mine.order_by("-created_at", "-notice_id", "channel")[:MOST_RECENT])


def prune() -> None:
    over = Q(deliveries=None) | Q(deliveries__created_at__lt=timezone.now() - KEPT_FOR)
    old = Notice.objects.filter(over, due_at=None).values_list("pk", flat=True)
    while some := list(old[: 10 * _AT_ONCE]):  # Django loads whatever it deletes with dependants
        Notice.objects.filter(pk__in=some).delete()


def _row(notice: Notice) -> dict[str, object]:
    names = ("user_id", "kind", "topic", "mark", "not_before", "wanted_at", "deadline")
    return {name: getattr(notice, name) for name in (*names, "spare_from")} | {
        "due_at": _due_at(notice)
    }


def _due_at(notice: Notice) -> datetime:
    if notice.wanted_at and notice.act_by:
        return quiet.time_to_remind(notice.user, notice.wanted_at, notice.act_by, notice.not_before)
    return notice.not_before


def _deliveries(notice: Notice, now: datetime) -> Iterator[Delivery]:
    yield Delivery(notice=notice, channel=EMAIL, due_at=now)
    for device in notice.user.devices.all():
        yield Delivery(notice=notice, channel=PUSH, device=device, due_at=now)
    for chat in notice.user.channels.all():
        if chat.is_on and not chat.club_id:
            yield Delivery(notice=notice, channel=chat.kind, chat=chat, due_at=now)

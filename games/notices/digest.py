"""The daily digest: when it comes, and which notices it stands in for.

The next digest is a notice that waits like any other, and each one that is released makes the
next. So a moment that the site missed brings one late digest, however many days it was down.
"""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from games.catalog import GAMES
from games.models import Game
from games.notices import quiet
from games.notices.kinds import DIGEST, is_wanted
from games.notices.models import Delivery, Notice

LEAST_GAP = timedelta(hours=12)  # after a late digest or a change of zone, so that none is doubled


def schedule(user: User, *, is_new_time: bool) -> None:
    """Follow a change of her time or her zone. A time that she has just chosen has no gap."""
    list(_coming(user).select_for_update())  # a release that is under way makes another
    _coming(user).update(due_at=None)
    last = None if is_new_time else _made(user).order_by("created_at").last()
    now = timezone.now()
    _plan(user, max(now, last.created_at + LEAST_GAP) if last else now)


def take_over(digest: Notice) -> None:
    """Drop what a digest that is now due makes needless, and plan the next."""
    waiting = Delivery.objects.filter(notice__user=digest.user, status=Delivery.WAITING)
    left_to_it = waiting.filter(due_at=None)
    warnings = (each.notice.act_by for each in left_to_it.select_related("notice"))
    digest.deadline = min(filter(None, warnings), default=None)  # quiet hours must not outlast it
    digest.save(update_fields=["deadline"])
    (left_to_it | waiting.filter(notice__kind=DIGEST)).delete()
    _plan(digest.user, timezone.now() + LEAST_GAP)


def stands_in_for(delivery: Delivery) -> bool:
    notice = delivery.notice
    if not (notice.user.digest_at and notice.kind in ("your_turn", "reminder")):
        return False
    coming = _coming(notice.user).first()
    if not (coming and is_wanted(delivery, DIGEST)):
        return False
    if notice.act_by:
        return max(coming.not_before, timezone.now()) + quiet.TIME_TO_MOVE <= notice.act_by
    return not GAMES[Game.objects.get(pk=notice.topic).name].live


def has_listed(notice: Notice) -> bool:
    """Say whether a digest has overtaken a turn's own notice, as a late one does."""
    since = _made(notice.user).filter(created_at__gt=notice.caused_at)
    return notice.kind == "your_turn" and since.exists()


def ignores_quiet_hours(notice: Notice) -> bool:
    """Whoever chooses a time within her quiet hours wants it then."""
    return notice.kind == DIGEST and bool(quiet.night_at(notice.user, notice.not_before))


def _coming(user: User) -> QuerySet[Notice]:
    return user.notices.filter(kind=DIGEST, due_at__isnull=False)


def _made(user: User) -> QuerySet[Delivery]:
    return Delivery.objects.filter(notice__user=user, notice__kind=DIGEST)


def _plan(user: User, after: datetime) -> None:
    if user.digest_at is None:
        return
    zone = ZoneInfo(user.time_zone)
    days = (after.astimezone(zone).date() + timedelta(days=ahead) for ahead in range(3))
    moments = (datetime.combine(day, user.digest_at, zone).astimezone(UTC) for day in days)
    at = next(moment for moment in moments if moment > after)
    user.notices.create(kind=DIGEST, not_before=at, due_at=at)

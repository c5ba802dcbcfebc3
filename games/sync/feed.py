"""Reading someone's changes in order.

A number given by a writer could be committed after a later one had been read, and so be missed.
So a writer only clears a change's number, and a reader gives it the next once that is committed.
"""

from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet

from accounts.models import User
from common.messages import say
from common.refusals import Refusal
from games.daily import tries
from games.log.models import Change
from games.sync.models import Feed


class Cursor(NamedTuple):
    feed: str
    number: int


class Batch(NamedTuple):
    changes: list[Change]
    cursor: Cursor
    more: bool


def read(user: User, cursor: Cursor | None, limit: int, *, write: bool) -> Batch:
    """Without `write` nothing is numbered, so the cursor does not get past what is new."""
    if write:  # by itself, since its commit waits for anyone who has locked her row
        Feed.objects.get_or_create(user=user)
        tries.announce_closed(user)
    with transaction.atomic():
        feeds = Feed.objects.select_for_update() if write else Feed.objects
        feed = feeds.filter(user=user).first() or Feed(user=user)
        _check(cursor, feed)
        mine = Change.objects.filter(user=user)
        if write:
            _number(feed, mine, limit)
        return _batch(feed, mine, cursor, limit)


def end_all_cursors() -> None:
    """A restored backup undoes changes that they have passed."""
    Feed.objects.all().delete()
    Change.objects.filter(gone=True).delete()
    Change.objects.exclude(number=None).update(number=None)


def _check(cursor: Cursor | None, feed: Feed) -> None:
    if cursor and (cursor.feed != feed.pk or cursor.number > feed.last):
        raise Refusal(
            "stale",
            say("That cursor is from before a restored backup, or is not yours. Begin with none."),
            "cursor",
        )


def _batch(feed: Feed, mine: QuerySet[Change], cursor: Cursor | None, limit: int) -> Batch:
    after = cursor.number if cursor else 0
    numbered = list(mine.filter(number__gt=after).order_by("number")[: limit + 1])
    # One that a writer holds may have an earlier change too. It is listed now, and again later.
    held = mine.filter(number=None)[: limit + 1 - len(numbered)]
    found = [*numbered, *held]
    page = {change.game_id: change for change in found[:limit] if cursor or not change.gone}
    last = max((change.number or 0 for change in numbered[:limit]), default=after)
    return Batch(list(page.values()), Cursor(feed.pk, last), len(found) > limit)


def _number(feed: Feed, mine: QuerySet[Change], most: int) -> None:
    """It waits for no writer, so it cannot deadlock with one."""
    if fresh := list(mine.filter(number=None).select_for_update(skip_locked=True)[:most]):
        for change in fresh:
            feed.last += 1
            change.number = feed.last
        Change.objects.bulk_update(fresh, ["number"])
        feed.save(update_fields=["last"])

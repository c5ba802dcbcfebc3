from datetime import datetime, timedelta

from django.conf import settings
from django.db import models
from django.utils import timezone

from accounts.ids import new_id
from accounts.models import Owned, User
from common.outbox.models import Outgoing


class Device(Owned):
    """A browser's subscription to Web Push."""

    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    user = models.ForeignKey(User, models.CASCADE, related_name="devices")
    name = models.CharField(max_length=100, blank=True)
    endpoint = models.CharField(max_length=2000, unique=True)
    public_key = models.BinaryField()
    auth_secret = models.BinaryField()
    rests_until = models.DateTimeField(null=True)  # as its service asked, by Retry-After
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        app_label = "accounts"


class ChatChannel(Owned):
    """A place in a chat app where someone is told of her games. Others may read there too.

    One with a `club_id` gets that club's news and nothing else. Its user is whoever set it.
    """

    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    user = models.ForeignKey(User, models.CASCADE, related_name="channels")
    kind = models.CharField(max_length=10)
    address = models.CharField(max_length=500, blank=True)  # a secret URL, or Telegram's chat id
    name = models.CharField(max_length=100, blank=True)  # of a Telegram chat
    link = models.CharField(max_length=200, blank=True)  # until a Telegram chat has started it
    link_until = models.DateTimeField(null=True, db_index=True)
    notices = models.JSONField()  # the kinds that go here
    club_id = models.CharField(max_length=16, null=True, unique=True)
    language = models.CharField(max_length=35, db_default="", default="")  # of a club's
    refused_with = models.PositiveSmallIntegerField(null=True)  # the status that switched it off
    error = models.CharField(max_length=300, blank=True)  # of the latest try
    free_at = models.DateTimeField(default=timezone.now)  # it takes one message at a time
    answered_at = models.DateTimeField(null=True)  # when a message last went
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        app_label = "accounts"

    @property
    def is_on(self) -> bool:
        return bool(self.address) and not self.refused_with


def own_channels(user: User) -> models.QuerySet[ChatChannel]:
    return user.channels.filter(club_id=None)


class Notice(models.Model):
    """Something to tell someone. It has no text: that is written as it is sent, if still true."""

    user = models.ForeignKey(User, models.CASCADE, related_name="notices")
    kind = models.CharField(max_length=20)
    topic = models.CharField(max_length=16, blank=True)  # a game's id
    season_id = models.CharField(max_length=16, null=True)
    mark = models.PositiveIntegerField(default=0)  # which of its events or messages
    not_before = models.DateTimeField(default=timezone.now)
    wanted_at = models.DateTimeField(null=True)  # for a reminder, were there no quiet hours
    deadline = models.DateTimeField(null=True)  # what a reminder warns of
    spare_from = models.DateTimeField(null=True)  # unless it warns of spare time being touched
    details = models.JSONField(null=True)  # for one that no game can tell
    due_at = models.DateTimeField(null=True)  # null once it has its deliveries

    class Meta:
        app_label = "accounts"
        indexes = [
            models.Index(
                fields=["due_at"], condition=models.Q(due_at__isnull=False), name="notice_due_at"
            ),
            models.Index(
                fields=["season_id"],
                condition=models.Q(season_id__isnull=False),
                name="notice_season",
            ),
        ]

    @property
    def caused_at(self) -> datetime:
        return self.not_before - timedelta(seconds=settings.NOTICE_DELAY)

    @property
    def act_by(self) -> datetime | None:
        return self.spare_from or self.deadline


class Delivery(Outgoing):
    """A notice on its way to an address, a device or a chat app.

    One that waits and has no `due_at` is left to the next digest.
    """

    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    notice = models.ForeignKey(Notice, models.CASCADE, related_name="deliveries")
    channel = models.CharField(max_length=10)
    device = models.ForeignKey(Device, models.SET_NULL, null=True)
    chat = models.ForeignKey(ChatChannel, models.CASCADE, null=True, related_name="deliveries")
    cause = models.TextField(db_default="")  # of its error, with the cure, for the operator alone

    class Meta:
        app_label = "accounts"
        indexes = [
            models.Index(
                fields=["channel", "due_at"],
                condition=models.Q(due_at__isnull=False),
                name="delivery_due_at",
            )
        ]

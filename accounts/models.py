from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone

from accounts import names
from accounts.ids import new_id


class UserManager(BaseUserManager["User"]):
    def named(self, typed: str) -> "User | None":
        return self.filter(username_key=names.key(typed)).first()

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username_key=names.key(username or ""))


class User(AbstractBaseUser):
    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    name = models.CharField(max_length=names.MAX_LENGTH)
    username_key = models.TextField(unique=True, null=True)  # `names.key` of the name, if no guest
    email = models.EmailField(blank=True)
    mail_to = models.EmailField(blank=True)  # the last that was confirmed, so a typo loses nothing
    time_zone = models.CharField(max_length=64, default="UTC")
    quiet_from = models.TimeField(null=True)
    quiet_until = models.TimeField(null=True)
    wants = models.JSONField(default=dict)  # kinds of notice, by channel; with no entry, all
    is_bot = models.BooleanField(default=False)  # by its owner's own word
    is_staff = models.BooleanField(default=False)  # may use the admin
    locked_out_at = models.DateTimeField(null=True, db_index=True)  # by the latest reset
    created_at = models.DateTimeField(default=timezone.now)

    objects = UserManager()

    USERNAME_FIELD = "username_key"

    def __str__(self) -> str:
        return self.name

    @property
    def is_guest(self) -> bool:
        return self.username_key is None

    @property
    def email_confirmed(self) -> bool:
        return bool(self.email) and self.email.lower() == self.mail_to.lower()


class Token(models.Model):
    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)  # the token itself is never kept
    name = models.CharField(max_length=100, blank=True)
    scopes = models.JSONField()
    created_at = models.DateTimeField(default=timezone.now)
    last_used_at = models.DateTimeField(null=True)
    expires_at = models.DateTimeField(null=True)


class Block(models.Model):
    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    user = models.ForeignKey(User, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(User, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "blocked"], name="block_once")]


class Attempt(models.Model):
    """One use of something that is throttled."""

    key = models.CharField(max_length=64, db_index=True)  # a digest, so it names nobody
    counts_until = models.DateTimeField()


class Device(models.Model):
    """A browser's subscription to Web Push."""

    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    user = models.ForeignKey(User, models.CASCADE, related_name="devices")
    # The app that added it, if one did. It ends with that app's access.
    app = models.ForeignKey(settings.OAUTH2_PROVIDER_APPLICATION_MODEL, models.CASCADE, null=True)
    name = models.CharField(max_length=100, blank=True)
    endpoint = models.CharField(max_length=2000, unique=True)
    public_key = models.BinaryField()
    auth_secret = models.BinaryField()
    created_at = models.DateTimeField(default=timezone.now)


class Notice(models.Model):
    """Something to tell someone. It has no text: that is written as it is sent, if still true."""

    user = models.ForeignKey(User, models.CASCADE, related_name="notices")
    kind = models.CharField(max_length=20)
    topic = models.CharField(max_length=16, blank=True)  # a game's id
    mark = models.PositiveIntegerField(default=0)  # which of its events or messages
    not_before = models.DateTimeField(default=timezone.now)
    wanted_at = models.DateTimeField(null=True)  # for a reminder, were there no quiet hours
    deadline = models.DateTimeField(null=True)  # what a reminder warns of
    due_at = models.DateTimeField(null=True)  # null once it has its deliveries

    class Meta:
        indexes = [
            models.Index(
                fields=["due_at"], condition=models.Q(due_at__isnull=False), name="notice_due_at"
            )
        ]


class Outgoing(models.Model):
    """Something in the outbox, which is tried until it goes."""

    WAITING, SENT, FAILED = STATUSES = ("waiting", "sent", "failed")

    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    status = models.CharField(max_length=7, default=WAITING)
    tries = models.PositiveSmallIntegerField(default=0)
    error = models.CharField(max_length=300, blank=True)
    due_at = models.DateTimeField(null=True)  # null once it has been sent, or has failed
    created_at = models.DateTimeField(default=timezone.now)
    sent_at = models.DateTimeField(null=True)

    class Meta:
        abstract = True


class Delivery(Outgoing):
    """A notice on its way to an address or a device."""

    notice = models.ForeignKey(Notice, models.CASCADE, related_name="deliveries")
    channel = models.CharField(max_length=10)
    device = models.ForeignKey(Device, models.SET_NULL, null=True)

    class Meta:
        indexes = [
            models.Index(
                fields=["channel", "due_at"],
                condition=models.Q(due_at__isnull=False),
                name="delivery_due_at",
            )
        ]


class Webhook(models.Model):
    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    user = models.ForeignKey(User, models.CASCADE, related_name="webhooks")
    # The app that added it, if one did. It ends with that app's access.
    app = models.ForeignKey(settings.OAUTH2_PROVIDER_APPLICATION_MODEL, models.CASCADE, null=True)
    url = models.CharField(max_length=2000)
    types = models.JSONField(null=True)  # null for all, those of later releases too
    secret = models.CharField(max_length=64)
    old_secret = models.CharField(max_length=64, blank=True)
    old_secret_until = models.DateTimeField(null=True)
    active = models.BooleanField(default=True)
    off_because = models.CharField(max_length=300, blank=True)  # if the site switched it off
    free_at = models.DateTimeField(default=timezone.now)  # it takes one call at a time
    rests_until = models.DateTimeField(null=True)  # as its receiver asked
    answered_at = models.DateTimeField(null=True)  # when a call last succeeded
    created_at = models.DateTimeField(default=timezone.now)


class Call(Outgoing):
    """Something on its way to a webhook. Its body is kept, so that every try sends the same."""

    # With a constraint, deleting a webhook could fail an opponent's move at that moment.
    webhook = models.ForeignKey(
        Webhook, models.CASCADE, related_name="calls", db_index=False, db_constraint=False
    )
    body = models.TextField()
    attempts = models.JSONField(default=list)

    class Meta:
        indexes = [
            models.Index(fields=["webhook", "created_at"], name="call_log"),
            models.Index(
                fields=["due_at"], condition=models.Q(due_at__isnull=False), name="call_due_at"
            ),
        ]

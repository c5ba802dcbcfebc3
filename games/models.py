from typing import Any

from django.db import models
from django.utils import timezone
from django.utils.functional import cached_property

from accounts.ids import new_id
from accounts.models import User
from games.catalog import VERSIONS
from games.engine.options import fixes_deal
from games.engine.rules import Rules

WAITING, ACTIVE, FINISHED, CANCELLED = STATUSES = ("waiting", "active", "finished", "cancelled")


class Game(models.Model):
    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    name = models.CharField(max_length=40)  # no `choices`: a new game must need no migration
    rules_version = models.PositiveSmallIntegerField()
    options = models.JSONField()
    clock = models.JSONField(null=True)
    vacations = models.BooleanField(default=True)  # whether they stop its clock
    hints = models.BooleanField(default=False)  # between people; against bots they are always on
    public = models.BooleanField()
    secret = models.CharField(max_length=64)
    given_seed = models.TextField(null=True)
    created_at = models.DateTimeField(default=timezone.now)
    rematch = models.ForeignKey("self", models.PROTECT, null=True, related_name="+", db_index=False)
    importer = models.ForeignKey(User, models.CASCADE, null=True, related_name="imports")
    messages = models.PositiveIntegerField(default=0)  # the number of the latest in its chat

    # Once the game has begun these are derived from its log, by `store.derived`.
    status = models.CharField(max_length=9, default=WAITING)
    seq = models.PositiveIntegerField(default=0)
    to_move = models.PositiveIntegerField(default=0)  # a bit for each seat
    deadline = models.DateTimeField(null=True)
    paused = models.BooleanField(default=False)
    wake_at = models.DateTimeField(null=True)  # when `advance` next has work here
    result = models.JSONField(null=True)
    summary = models.JSONField(null=True)  # for statistics, once it is finished
    updated_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [
            models.Index(
                fields=["wake_at"], condition=models.Q(wake_at__isnull=False), name="game_wake_at"
            ),
            models.Index(
                fields=["created_at"], condition=models.Q(status=WAITING), name="game_waiting"
            ),
        ]

    def __str__(self) -> str:
        return self.id

    @property
    def rules(self) -> Rules[Any]:
        return VERSIONS[self.name, self.rules_version]

    @property
    def is_over(self) -> bool:
        return self.status in (FINISHED, CANCELLED)

    @property
    def seeded(self) -> bool:
        return self.given_seed is not None or fixes_deal(self.rules, self.options)

    @cached_property
    def seats(self) -> list["Seat"]:
        return list(self.seat_set.select_related("user"))

    def seat_of(self, user: User | None) -> "Seat | None":
        """Find the seat that someone has taken, or is invited to by name."""
        return next((seat for seat in self.seats if user and seat.user_id == user.pk), None)

    def number_of(self, user: User | None) -> int | None:
        """Give the seat from which someone sees the game. An importer has it only to look from."""
        if user and self.importer_id == user.pk:
            return next((seat.number for seat in self.seats if seat.imported["you"]), None)
        seat = self.seat_of(user)
        return seat.number if seat else None


class Seat(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, db_index=False)
    number = models.PositiveSmallIntegerField()
    user = models.ForeignKey(User, models.SET_NULL, null=True)
    bot = models.CharField(max_length=20, blank=True)
    bot_account = models.BooleanField(default=False)  # for good, once it was so during the game
    invite = models.CharField(max_length=6, blank=True)  # "link" or "anyone"
    invite_code = models.CharField(max_length=16, blank=True)
    joined = models.BooleanField(default=False)
    entropy = models.CharField(max_length=64, blank=True)  # a digest, once joined
    auto_pass = models.BooleanField(default=False)
    chat_read = models.PositiveIntegerField(default=0)  # up to this message
    chat_muted = models.BooleanField(default=False)
    imported = models.JSONField(default=dict)  # `name`, `guest` and `you`, as the file had them

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="seat_number"),
            models.UniqueConstraint(fields=["game", "user"], name="one_seat_each"),
        ]

    @property
    def is_guest(self) -> bool:
        return bool(self.user.is_guest if self.user else self.imported.get("guest"))

    @property
    def name(self) -> str | None:
        if self.imported:
            return str(self.imported["name"])
        if self.bot:
            alike = [seat.number for seat in self.game.seats if seat.bot == self.bot]
            which = f" {alike.index(self.number) + 1}" if len(alike) > 1 else ""
            return f"{self.bot.capitalize()} bot{which}"
        if self.user:
            return self.user.name
        return "Former player" if self.joined else None


class EventRow(models.Model):
    """An event as it is stored. Only `store` writes these, and triggers refuse any change."""

    pk = models.CompositePrimaryKey("game_id", "seq")
    game = models.ForeignKey(Game, models.PROTECT, db_index=False)
    seq = models.PositiveIntegerField()
    type = models.CharField(max_length=20)
    at = models.DateTimeField()
    seat = models.PositiveSmallIntegerField(null=True)
    by = models.CharField(max_length=6)
    data = models.JSONField()
    hash = models.CharField(max_length=64)

    class Meta:
        db_table = "games_event"


class Transcript(models.Model):
    """Derived from the log. For an imported game, which its owner may delete, it is the log."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True)
    packed = models.BinaryField()


class Archive(models.Model):
    """What came with an imported game."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True)
    identity = models.CharField(max_length=64, db_index=True)  # of the game and its importer
    from_text = models.BooleanField()
    chat = models.JSONField()
    signature = models.JSONField(null=True)


class KeyedRequest(models.Model):
    """A request with an `Idempotency-Key` that has taken effect."""

    user = models.ForeignKey(User, models.CASCADE, db_index=False)
    key = models.CharField(max_length=255)
    digest = models.CharField(max_length=64)
    game_id = models.CharField(max_length=16)  # no foreign key: it is written before the game
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "key"], name="key_per_account")]


class Lineup(models.Model):
    """The rest of a list whose order changes, as it stood when its first page was read."""

    id = models.CharField(primary_key=True, max_length=32)
    game_ids = models.JSONField()
    read_at = models.DateTimeField(db_index=True)


class Message(models.Model):
    """A line of chat. It is outside the log, so that it can be erased with its writer."""

    game = models.ForeignKey(Game, models.CASCADE, db_index=False)
    number = models.PositiveIntegerField()
    user = models.ForeignKey(User, models.CASCADE)
    text = models.TextField()
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="message_number")]


class Vacation(models.Model):
    user = models.ForeignKey(User, models.CASCADE)
    since = models.DateTimeField()
    until = models.DateTimeField()


class Pulse(models.Model):
    """One row, by which an outage is noticed."""

    web_at = models.DateTimeField()  # when a web process last showed that it was alive
    well_at = models.DateTimeField()  # the latest of those that a sweep has seen


class WebProcess(models.Model):
    """One that is running, or was killed lately."""

    id = models.CharField(primary_key=True, max_length=16)
    answered_at = models.DateTimeField()  # it has answered every request that had come by then


class Outage(models.Model):
    since = models.DateTimeField()
    until = models.DateTimeField(db_index=True)
    brief = models.BooleanField(db_default=False)  # it counts only for a deadline that is near

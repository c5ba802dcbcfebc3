"""A game and its seats. The models of the log and of each feature are in their own folders."""

from datetime import datetime
from typing import Any

from django.db import models
from django.utils import timezone
from django.utils.functional import cached_property

from accounts.ids import new_id
from accounts.models import User
from common.messages import joined, say
from games.catalog import VERSIONS
from games.engine.options import fixes_deal
from games.engine.rules import Rules

WAITING, ACTIVE, FINISHED, CANCELLED = STATUSES = ("waiting", "active", "finished", "cancelled")
FORMER_PLAYER = say("Former player")  # the name of a seat whose account was deleted
_BOT_NAMES = {
    "easy": say("Easy bot"),
    "normal": say("Normal bot"),
    "expert": say("Expert bot"),
    "master": say("Master bot"),
}


def bot_name(level: str) -> str:
    return _BOT_NAMES.get(level) or say("{level} bot", level=level.capitalize())


class Game(models.Model):
    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    name = models.CharField(max_length=40)  # no `choices`: a new game must need no migration
    rules_version = models.PositiveSmallIntegerField()
    options = models.JSONField()
    clock = models.JSONField(null=True)
    vacations = models.BooleanField(default=True)  # whether they stop its clock
    hints = models.BooleanField(default=False)  # between people; against bots they need no asking
    public = models.BooleanField()
    rules_name = models.CharField(max_length=32, blank=True, db_default="", default="")  # typed
    rated = models.BooleanField(db_default=False, default=False)
    match_id = models.CharField(max_length=16, null=True)  # no foreign key: matches come above
    club_id = models.CharField(max_length=16, null=True)  # its members may watch
    season_id = models.CharField(max_length=16, null=True)
    daily = models.DateField(null=True)  # the day, if it is a try at the deal of the day
    secret = models.CharField(max_length=64)
    given_seed = models.TextField(null=True)
    created_at = models.DateTimeField(default=timezone.now)
    rematch = models.ForeignKey("self", models.PROTECT, null=True, related_name="+", db_index=False)
    importer = models.ForeignKey(User, models.CASCADE, null=True, related_name="imports")
    messages = models.PositiveIntegerField(default=0)  # the number of the latest in its chat
    host_seen_at = models.DateTimeField(null=True)  # while a live game waits in the lobby
    shared = models.BooleanField(db_default=False, default=False)  # a link lets others watch it
    went_back_at = models.DateTimeField(null=True)  # when a restored backup last undid its events
    went_back_to = models.PositiveIntegerField(null=True)  # the last event that it kept

    # Once the game has begun these are derived from its log, by `store.derived`.
    status = models.CharField(max_length=9, default=WAITING)
    seq = models.PositiveIntegerField(default=0)
    to_move = models.PositiveIntegerField(default=0)  # a bit for each seat
    out = models.PositiveIntegerField(default=0)  # and for each that has left, while others play on
    deadline = models.DateTimeField(null=True)
    paused = models.BooleanField(default=False)
    wake_at = models.DateTimeField(null=True)  # when a bot, a timer or a timeout is next due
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
            models.Index(
                fields=["match_id"], condition=models.Q(match_id__isnull=False), name="game_match"
            ),
            models.Index(
                fields=["club_id"], condition=models.Q(club_id__isnull=False), name="game_club"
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
    def finished_at(self) -> datetime | None:
        """No event follows the one that ends a game."""
        return self.updated_at if self.status == FINISHED else None

    @property
    def seeded(self) -> bool:
        return self.given_seed is not None or fixes_deal(self.rules, self.options)

    @property
    def allows_hints(self) -> bool:
        people = sum(not seat.bot for seat in self.seats)
        barred = self.rules.live or self.importer_id or self.rated or self.daily
        return not barred and (self.hints or people == 1)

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
    note = models.TextField(blank=True, db_default="", default="")  # for its player alone
    seen = models.PositiveIntegerField(db_default=0, default=0)  # the last event, on any device
    rating = models.JSONField(null=True)  # what a rated game did to its player's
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
            which = str(alike.index(self.number) + 1) if len(alike) > 1 else ""
            return joined(" ", [bot_name(self.bot), which])
        if self.user:
            return self.user.shown_name
        return FORMER_PLAYER if self.joined else None

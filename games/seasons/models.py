"""A season's lock guards its pairings. Standings are not kept, but counted from those."""

from typing import Any

from django.db import models
from django.utils import timezone

from accounts.ids import new_id
from accounts.models import User
from games.catalog import VERSIONS
from games.clubs.models import Club
from games.engine.rules import Rules
from games.models import ACTIVE, FINISHED, FORMER_PLAYER, WAITING, Game

ROUND_ROBIN, KNOCKOUT = FORMATS = ("round_robin", "knockout")
MOST_PLAYERS = {ROUND_ROBIN: 64, KNOCKOUT: 256}
PLAYED, FORFEIT, BYE, AWARDED, LOT = REASONS = ("played", "forfeit", "bye", "awarded", "lot")
AWARD, REPLAY, ENTRY, WITHDRAWAL = RULINGS = ("award", "replay", "entry", "withdrawal")
NOBODY = 0  # the other side of a bye, and the winner of a draw


class Season(models.Model):
    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=32)
    format = models.CharField(max_length=11)
    playoff = models.PositiveSmallIntegerField(null=True)
    games_at_once = models.PositiveSmallIntegerField()
    starts_at = models.DateTimeField(null=True)
    created_at = models.DateTimeField(default=timezone.now)

    # These are the terms of each pairing.
    game = models.CharField(max_length=40)
    rules_version = models.PositiveSmallIntegerField()
    options = models.JSONField()
    clock = models.JSONField()
    vacations = models.BooleanField()
    until = models.JSONField(null=True)  # a match's goal; null for one game

    status = models.CharField(max_length=9, default=WAITING)
    version = models.PositiveIntegerField(default=1)
    seeds = models.JSONField(null=True)  # the numbers that are in the bracket, the best first
    champion = models.ForeignKey("Entrant", models.SET_NULL, null=True, related_name="+")
    started_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)

    @property
    def rules(self) -> Rules[Any]:
        return VERSIONS[self.game, self.rules_version]


class Entrant(models.Model):
    season = models.ForeignKey(Season, models.CASCADE, related_name="entrants", db_index=False)
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="season_entries")
    number = models.PositiveSmallIntegerField(null=True)  # drawn by lot at the start, from 1
    withdrawn_at = models.DateTimeField(null=True)  # it is set without the season's lock

    class Meta:
        ordering = ["number", "pk"]
        constraints = [models.UniqueConstraint(fields=["season", "user"], name="entered_once")]

    @property
    def name(self) -> str:
        return self.user.shown_name if self.user else FORMER_PLAYER


class Pairing(models.Model):
    """Its players are entrants' numbers. In a bracket a side is null until it is known."""

    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    season = models.ForeignKey(Season, models.CASCADE, related_name="pairings", db_index=False)
    stage = models.CharField(max_length=11)
    round = models.PositiveSmallIntegerField()
    position = models.PositiveSmallIntegerField()
    first = models.PositiveSmallIntegerField(null=True)
    second = models.PositiveSmallIntegerField(null=True)
    # Only the games of this attempt count.
    attempt = models.PositiveSmallIntegerField(default=0, db_default=0)
    status = models.CharField(max_length=9, default=WAITING, db_default=WAITING)
    winner = models.PositiveSmallIntegerField(null=True)
    reason = models.CharField(max_length=9, blank=True, default="", db_default="")
    first_wins = models.PositiveIntegerField(default=0, db_default=0)
    second_wins = models.PositiveIntegerField(default=0, db_default=0)
    first_points = models.IntegerField(default=0, db_default=0)
    second_points = models.IntegerField(default=0, db_default=0)
    draws = models.PositiveSmallIntegerField(default=0, db_default=0)  # only in a knockout

    class Meta:
        ordering = ["-stage", "round", "position"]  # a round robin comes before its playoff
        constraints = [
            models.UniqueConstraint(
                fields=["season", "stage", "round", "position"], name="pairing_once"
            )
        ]
        indexes = [
            models.Index(fields=["season", "status", *ordering], name="pairing_next_to_deal")
        ]

    @property
    def players(self) -> list[int]:
        """Give those who are known, and are somebody."""
        return [number for number in (self.first, self.second) if number]

    @property
    def is_playing(self) -> bool:
        return self.status == ACTIVE

    def decide(self, winner: int, reason: str) -> None:
        self.status, self.winner, self.reason = FINISHED, winner, reason

    def start_afresh(self) -> None:
        """Set its games aside. Their logs stay as they are, and one that is running goes on."""
        self.attempt += 1
        self.status, self.winner, self.reason, self.draws = WAITING, None, "", 0
        self.first_wins = self.second_wins = self.first_points = self.second_points = 0


class PairedGame(models.Model):
    pairing = models.ForeignKey(Pairing, models.CASCADE, related_name="games")
    game = models.OneToOneField(Game, models.PROTECT, related_name="+")
    attempt = models.PositiveSmallIntegerField()
    first_seat = models.PositiveSmallIntegerField()  # that of the pairing's first player

    class Meta:
        ordering = ["pk"]


class Ruling(models.Model):
    """Something that an organiser did to a season that had begun. Every member sees it."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="rulings")
    kind = models.CharField(max_length=10)
    by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="rulings")
    pairing = models.ForeignKey(Pairing, models.CASCADE, null=True, related_name="+")
    player = models.PositiveSmallIntegerField(default=NOBODY)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]


class Wake(models.Model):
    """A season has to be looked at. This is written with its cause, so a kill loses no step."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="wakes")
    due_at = models.DateTimeField(db_index=True)

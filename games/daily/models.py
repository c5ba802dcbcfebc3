from typing import Any

from django.db import models

from accounts.models import User
from games.catalog import VERSIONS
from games.engine.rules import Rules
from games.models import Game


class Deal(models.Model):
    """One game's deal for one day. It keeps its terms, so an upgrade at noon changes no card."""

    name = models.CharField(max_length=40)
    day = models.DateField()
    rules_version = models.PositiveSmallIntegerField()
    options = models.JSONField()
    secret = models.CharField(max_length=64)  # that of every try

    class Meta:
        constraints = [models.UniqueConstraint(fields=["name", "day"], name="one_deal_a_day")]

    @property
    def rules(self) -> Rules[Any]:
        return VERSIONS[self.name, self.rules_version]


class Try(models.Model):
    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="daily_try")
    deal = models.ForeignKey(Deal, models.CASCADE, related_name="tries", db_index=False)
    # It is nobody's after a deletion, and after a merge with someone who had tried earlier.
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="tries")
    cards = models.PositiveSmallIntegerField()  # to be rid of, at the deal
    announced = models.BooleanField(default=False)  # the feed of changes has had its day's close

    # These are null unless it was finished before its day closed.
    won = models.BooleanField(null=True)
    points = models.IntegerField(null=True)
    cards_left = models.PositiveSmallIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["deal", "user"], name="one_try_each")]

from django.db import models


class StockedDeal(models.Model):
    """A solved deal that nobody has been given yet. No route, log or admin page shows it."""

    secret = models.CharField(primary_key=True, max_length=64)
    kind = models.CharField(max_length=64, db_index=True)  # a digest of the rules and options
    moves = models.JSONField()


class Win(models.Model):
    """How a deal that has been given out can be won. All the games of that deal share it."""

    deal = models.CharField(primary_key=True, max_length=64)  # a digest of the kind and the seed
    moves = models.JSONField()

from django.db import models
from django.utils import timezone

from games.models import Game


class Analysis(models.Model):
    """It is derived from the log, so it may be deleted at any time."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    result = models.JSONField(null=True)
    due_at = models.DateTimeField(null=True, default=timezone.now, db_index=True)  # null once tried
    tries = models.PositiveSmallIntegerField(default=0)

    @property
    def has_failed(self) -> bool:
        return self.due_at is None and self.result is None

from django.db import models
from django.utils import timezone

from accounts.models import User
from games.models import Game


class Message(models.Model):
    """A line of chat. It is outside the log, so that it can be erased with its writer."""

    game = models.ForeignKey(Game, models.CASCADE, db_index=False)
    number = models.PositiveIntegerField()
    user = models.ForeignKey(User, models.CASCADE)
    text = models.TextField()
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        app_label = "games"
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="message_number")]

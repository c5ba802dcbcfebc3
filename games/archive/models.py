from django.db import models

from games.models import Game


class Archive(models.Model):
    """What came with an imported game."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True)
    identity = models.CharField(max_length=64, db_index=True)  # of the game and its importer
    from_text = models.BooleanField()
    chat = models.JSONField()
    signature = models.JSONField(null=True)

    class Meta:
        app_label = "games"

from django.db import models


class Lineup(models.Model):
    """The rest of a list whose order changes, as it stood when its first page was read."""

    id = models.CharField(primary_key=True, max_length=32)
    game_ids = models.JSONField()
    read_at = models.DateTimeField(db_index=True)

    class Meta:
        app_label = "games"

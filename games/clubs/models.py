from django.db import models
from django.utils import timezone

from accounts.ids import new_id
from accounts.models import User

MOST_MEMBERS = 500
MOST_CLUBS = 50  # for one person


class Club(models.Model):
    """Its lock guards its members. One that has none is gone, and waits to be pruned."""

    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    name = models.CharField(max_length=32)
    invite_code = models.CharField(max_length=16, unique=True, default=new_id)
    created_at = models.DateTimeField(default=timezone.now)


class Member(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="members", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    organiser = models.BooleanField(default=False)
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["club", "user"], name="member_once")]


class Removal(models.Model):
    """Someone who was removed still has the link, so it does not let her in again."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="removals", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="removals")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "user"], name="removed_once")]

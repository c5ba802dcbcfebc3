from datetime import timedelta
from typing import Any

from django.db import models
from django.db.models import QuerySet
from django.utils import timezone

KEPT_FOR = timedelta(days=30)


class Outgoing(models.Model):
    """Something in the outbox, which is tried until it goes."""

    WAITING, SENT, FAILED = STATUSES = ("waiting", "sent", "failed")

    status = models.CharField(max_length=7, default=WAITING)
    tries = models.PositiveSmallIntegerField(default=0)
    error = models.CharField(max_length=300, blank=True)
    due_at = models.DateTimeField(null=True)  # null once it has been sent, or has failed
    created_at = models.DateTimeField(default=timezone.now)
    sent_at = models.DateTimeField(null=True)

    class Meta:
        abstract = True


def has_due(waiting: QuerySet[Any]) -> bool:
    """It avoids `exists()`, for which PostgreSQL expects an early hit and scans the table."""
    due = waiting.filter(due_at__lte=timezone.now()).order_by("due_at")
    return due.values_list("due_at").first() is not None

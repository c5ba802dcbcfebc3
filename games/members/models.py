from datetime import datetime, timedelta

from django.db import models
from django.utils import timezone

from accounts.ids import new_id
from accounts.models import User

USUAL_DAYS, MOST_DAYS, MOST_USES = 7, 365, 10_000


def new_code() -> str:
    return new_id(24)


class Invitation(models.Model):
    """The operator's link for signing up to a closed site."""

    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    code = models.CharField(max_length=24, unique=True, default=new_code)
    note = models.CharField(max_length=100, blank=True)
    uses = models.PositiveIntegerField(null=True)  # the most people whom it admits
    days = models.PositiveSmallIntegerField(default=USUAL_DAYS)
    revoked = models.BooleanField(default=False)
    made_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.id

    @property
    def path(self) -> str:
        return f"/sign-up#{self.code}"

    @property
    def expires_at(self) -> datetime:
        return self.created_at + timedelta(days=self.days)

    @property
    def used(self) -> str:
        return f"{self.admissions.count()} of {self.uses or 'any number'}"

    @property
    def state(self) -> str:
        if self.revoked:
            return "revoked"
        if self.uses is not None and self.admissions.count() >= self.uses:
            return "used up"
        return "too old" if self.expires_at <= timezone.now() else "open"


class Admission(models.Model):
    """One use of a link to a closed site. It counts even after its user is deleted."""

    user = models.OneToOneField(User, models.SET_NULL, null=True)
    by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="admitted")
    invitation = models.ForeignKey(Invitation, models.CASCADE, null=True, related_name="admissions")
    seat_code = models.CharField(max_length=16, null=True, unique=True)
    club_code = models.CharField(max_length=16, null=True)


class Deletion(models.Model):
    """The id of a deleted account, so that restoring a backup does not bring it back."""

    id = models.CharField(primary_key=True, max_length=16)

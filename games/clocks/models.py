from django.db import models

from accounts.models import User


class Vacation(models.Model):
    user = models.ForeignKey(User, models.CASCADE)
    since = models.DateTimeField()
    until = models.DateTimeField()

    class Meta:
        app_label = "games"

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone

from accounts import names
from accounts.ids import new_id


class UserManager(BaseUserManager["User"]):
    def named(self, typed: str) -> "User | None":
        return self.filter(username_key=names.key(typed)).first()

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username_key=names.key(username or ""))


class User(AbstractBaseUser):
    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    name = models.CharField(max_length=names.MAX_LENGTH)
    username_key = models.TextField(unique=True, null=True)  # `names.key` of the name, if no guest
    email = models.EmailField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    objects = UserManager()

    USERNAME_FIELD = "username_key"

    @property
    def is_guest(self) -> bool:
        return self.username_key is None


class Token(models.Model):
    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)  # the token itself is never kept
    name = models.CharField(max_length=100, blank=True)
    scopes = models.JSONField()
    created_at = models.DateTimeField(default=timezone.now)
    last_used_at = models.DateTimeField(null=True)

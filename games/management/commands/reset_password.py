from argparse import ArgumentParser
from typing import Any

from django.core.management.base import CommandError

from accounts.ids import new_id
from accounts.models import User
from games.management.site import SiteCommand
from games.members import lockouts


class Command(SiteCommand):
    help = "Give an account a new password, and print it. Its sessions, tokens and devices end."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, username: str, **options: Any) -> None:
        if (user := User.objects.named(username)) is None:
            raise CommandError(f'No account is called "{username}". For a guest, use guest-link.')
        password = "-".join(new_id(4) for _ in range(4))
        lockouts.lock_out(user, password)
        self.stdout.write(password)

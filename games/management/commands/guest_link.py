from argparse import ArgumentParser
from typing import Any

from django.core.management.base import CommandError

from accounts import names
from accounts.guests import return_path
from accounts.models import User
from games.management.site import SiteCommand
from games.members import lockouts


class Command(SiteCommand):
    help = "Give a guest a new personal link, and print it. The old link and its sessions end."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("guest", help="a name or an id")

    def handle(self, *args: Any, guest: str, **options: Any) -> None:
        guests = User.objects.filter(username_key=None).order_by("created_at")
        typed = names.key(guest)
        found = [each for each in guests if typed in (each.pk, names.key(each.name))]
        if not found and (alike := [each for each in guests if typed in names.key(each.name)]):
            raise CommandError(f"No guest has just that name. Give an id:{_choices(alike)}")
        if not found:
            raise CommandError(f'No guest is called "{guest}". For an account, use reset-password.')
        if len(found) > 1:
            raise CommandError(f"Several guests have that name. Give an id:{_choices(found)}")
        lockouts.lock_out(found[0], None)
        self.write_link(return_path(found[0]))


def _choices(guests: list[User]) -> str:
    return "".join(f"\n  {_describe(guest)}" for guest in guests)


def _describe(guest: User) -> str:
    met = User.objects.filter(seat__game__seat__user=guest).exclude(pk=guest.pk)
    opponents = ", ".join(sorted({user.name for user in met})) or "nobody"
    return f"{guest.pk}  {guest.name} came on {guest.created_at:%Y-%m-%d}, has played {opponents}"

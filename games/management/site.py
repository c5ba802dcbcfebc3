"""What the operator's commands have in common."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import connection
from rich.console import Console
from rich.progress import track


class SiteCommand(BaseCommand):
    """A command for a site that exists. In the wrong folder, SQLite would make an empty one."""

    def execute(self, *args: Any, **options: Any) -> str | None:
        database = connection.settings_dict["NAME"]
        in_a_file = connection.vendor == "sqlite" and "memory" not in database
        if in_a_file and not Path(database).exists():
            raise CommandError(f"There is no database at {database}. Name its folder with --data.")
        return super().execute(*args, **options)

    def write_link(self, path: str) -> None:
        self.stdout.write(settings.SITE_URL + path)
        if not settings.PUBLIC_URL:
            self.stderr.write("CARDPOST_PUBLIC_URL is unset, so put your site's address in front.")


def replaying(games: list[str]) -> Iterable[str]:
    console = Console(stderr=True)
    quiet = not console.is_terminal
    return track(games, "Replaying", console=console, transient=True, disable=quiet)

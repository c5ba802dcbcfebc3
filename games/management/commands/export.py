import gzip
import sys
from argparse import ArgumentParser
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from django.db.models import Q
from rich.console import Console
from rich.progress import track

from common.refusals import Refusal
from games.archive import exporting
from games.history.formats import MANY_GAMES, TABLES, Format, choose
from games.log import days
from games.management.site import SiteCommand
from games.models import Game


class Command(SiteCommand):
    help = (
        "Write every game to a file, with its chat. Unfinished ones are as a spectator sees them."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="a new file, gzipped if it ends in .gz; or -")
        parser.add_argument(
            "--format", choices=MANY_GAMES, help="default: by the name, or json (csv for a table)"
        )
        parser.add_argument(
            "--table",
            choices=TABLES,
            help="for csv and parquet: a row for each event (the default), each seat or each turn",
        )

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        path, console = Path(file), Console(stderr=True)
        # Even a spectator's view of a try shows cards that others have yet to play.
        sealed = Q(daily__gte=days.today())
        wanted = Game.objects.exclude(sealed)
        count, left_out = wanted.count(), Game.objects.filter(sealed).count()
        format = _chosen(path, options["format"], options["table"])
        games = exporting.many(wanted, None, format.needs_summary)
        shown = track(games, "Exporting", count, console=console, disable=not console.is_terminal)
        chunks = format.write(shown)
        if left_out:
            self.stderr.write(
                f"Tries at today's deals, left out until the day closes: {left_out:,}."
            )
        if file == "-":
            sys.stdout.buffer.writelines(chunks)
            return
        if path.exists():
            raise CommandError(f"{file} exists. Name a new file.")
        try:
            _write(path, chunks)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        self.stdout.write(f"Games exported to {file}: {count:,}.")


def _chosen(path: Path, named: str | None, table: str | None) -> Format:
    by_name = (name for name, each in MANY_GAMES.items() if f".{each.extension}" in path.suffixes)
    try:
        return choose(MANY_GAMES, named or next(by_name, None), table, path.suffix == ".gz")
    except Refusal as refusal:
        raise CommandError(refusal.detail) from None


def _write(path: Path, chunks: Iterable[bytes]) -> None:
    """The file gets its name last, so that one which has it is whole."""
    part = path.with_name(f"{path.name}.part")
    try:
        with gzip.open(part, "wb", 6) if path.suffix == ".gz" else part.open("wb") as out:
            out.writelines(chunks)
        part.rename(path)
    finally:
        part.unlink(missing_ok=True)

from typing import Any

from django.core.management.base import CommandError
from rich.console import Console
from rich.progress import track

from games.engine.replay import BrokenLog
from games.management.site import SiteCommand
from games.services.rebuild import games_begun, rebuild


class Command(SiteCommand):
    help = "Replay every game, recompute what is derived, and report logs that do not replay."

    def handle(self, *args: Any, **options: Any) -> None:
        games, console = games_begun(), Console(stderr=True)
        mended = broken = 0
        quiet = not console.is_terminal
        for game_id in track(games, "Replaying", console=console, transient=True, disable=quiet):
            try:
                changed = rebuild(game_id)
            except BrokenLog as fault:
                broken += 1
                self.stdout.write(f"Game {game_id} disagrees with its log at {fault}")
                continue
            if changed:
                mended += 1
                self.stdout.write(f"Game {game_id}: corrected {', '.join(changed)}")
        self.stdout.write(f"Games replayed: {len(games)}. Corrected: {mended}. Broken: {broken}.")
        if broken:
            raise CommandError("Some games do not replay. They were left as they are.")

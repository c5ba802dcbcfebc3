from typing import Any

from django.core.management.base import CommandError

from games.analysis.models import Analysis
from games.engine.replay import BrokenLog
from games.log.rebuild import games_begun, rebuild
from games.management.site import SiteCommand, replaying
from games.matches.rebuild import rebuild_matches
from games.ratings.rebuild import rebuild_ratings


class Command(SiteCommand):
    help = "Replay every game, recompute what is derived, and report logs that do not replay."

    def handle(self, *args: Any, **options: Any) -> None:
        games = games_begun()
        mended = broken = 0
        for game_id in replaying(games):
            try:
                changed = rebuild(game_id)
            except BrokenLog as fault:
                broken += 1
                self.stdout.write(f"Game {game_id} disagrees with its log at {fault}")
                continue
            if changed:
                mended += 1
                self.stdout.write(f"Game {game_id}: corrected {', '.join(changed)}")
        Analysis.objects.all().delete()  # each is worked out again when it is next asked for
        for match_id in rebuild_matches():
            self.stdout.write(f"Match {match_id}: corrected match_id")
        self.stdout.write(f"Games replayed: {len(games)}. Corrected: {mended}. Broken: {broken}.")
        self.stdout.write(f"Ratings corrected: {rebuild_ratings()}.")
        if broken:
            raise CommandError("Some games do not replay. They were left as they are.")

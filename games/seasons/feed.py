"""What a club's stream says."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from math import inf

from accounts.models import User
from games.clubs import queries
from games.clubs.shapes import show_club
from games.seasons.shapes import show_listed_season
from games.streams.listeners import Change
from games.streams.response import message

_LATEST_SEASONS = 50


@dataclass
class ClubFeed:
    """A club and its seasons as they stand, and each again when it changes.

    A season comes without its pairings, which in a large one would hold up other streams.
    """

    topic: str
    user: User | None
    site: str
    language: str
    ended: bool = False
    behind: bool = False
    patience: float = inf
    _told: dict[object, object] = field(default_factory=dict)

    def follow(self, changes: list[Change]) -> None:
        return None

    def read(self, changes: list[Change]) -> str:
        club = queries.find(self.topic, self.user)
        seasons = club.seasons.select_related("champion__user").order_by("-created_at")
        said = [*self._tell("club", show_club(club, self.user, self.site))]
        for season in seasons[:_LATEST_SEASONS]:
            said += self._tell("season", show_listed_season(season))
        return "".join(said)

    def _tell(self, kind: str, shown: Mapping[str, object]) -> Iterator[str]:
        if self._told.get(shown["id"]) != shown:
            self._told[shown["id"]] = shown
            yield message(shown, self.language, event=kind)

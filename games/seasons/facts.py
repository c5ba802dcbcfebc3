"""What happens in a season. Subscribers run in a transaction that holds the season's lock."""

from dataclasses import dataclass

from accounts.models import User
from games.models import Game
from games.seasons.models import Pairing, Ruling, Season


@dataclass(frozen=True)
class SeasonOpened:
    season: Season
    by: User


@dataclass(frozen=True)
class SeasonBegan:
    season: Season


@dataclass(frozen=True)
class PlayersSeated:
    """A pairing's game, or the first of its match, is about to be dealt."""

    season: Season
    game: Game


@dataclass(frozen=True)
class PairingsDecided:
    """Byes are left out. After a ruling a pairing can be decided again."""

    season: Season
    pairings: list[Pairing]


@dataclass(frozen=True)
class RulingMade:
    season: Season
    ruling: Ruling


@dataclass(frozen=True)
class PairingUndone:
    """A ruling on an earlier pairing has set this one aside. It still has its old players."""

    season: Season
    pairing: Pairing


@dataclass(frozen=True)
class SeasonCancelled:
    season: Season
    by: User


@dataclass(frozen=True)
class SeasonFinished:
    """After a ruling a season can finish again."""

    season: Season

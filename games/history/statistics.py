"""A player's record."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from games.engine.rules import Json
from games.engine.table import Pace, Table

KINDS = ("regular", "seeded", "assisted", "imported")


def summarize(table: Table) -> Json:
    """Give what a record needs of a finished game, so that its log need not be read again."""
    assert table.result
    winners = table.result.winners
    drawn = [] if winners or table.seats == 1 else set(range(table.seats)) - table.gone
    seats = range(table.seats)
    return {
        "assisted": table.assisted,
        "outcomes": ["won" if n in winners else "drawn" if n in drawn else "lost" for n in seats],
        "paces": [list(table.paces.get(seat, Pace())) for seat in seats],
    }


class Played(NamedTuple):
    kind: str
    game: str
    outcome: str
    pace: Pace
    opponents: Mapping[Hashable, Json]  # by what tells one from another


@dataclass
class Record:
    outcomes: Counter[str] = field(default_factory=Counter)
    pace: Pace = Pace()  # noqa: RUF009 - it is immutable
    last: str | None = None
    streak: int = 0
    best: int = 0

    def add(self, game: Played) -> None:
        self.outcomes[game.outcome] += 1
        self.pace = self.pace.plus(game.pace)
        self.streak, self.last = self.streak + 1 if game.outcome == self.last else 1, game.outcome
        self.best = max(self.best, self.streak * (game.outcome == "won"))

    def as_json(self) -> Json:
        turns, total_ms, longest_ms = self.pace
        return {
            "played": self.outcomes.total(),
            **{outcome: self.outcomes[outcome] for outcome in ("won", "drawn", "lost")},
            "streak": {"outcome": self.last, "length": self.streak} if self.last else None,
            "longest_winning_streak": self.best,
            "turns": turns,
            "mean_turn_seconds": round(total_ms / turns / 1000, 3) if turns else None,
            "longest_turn_seconds": longest_ms / 1000 if turns else None,
        }


class Book:
    """The records for one kind of game."""

    def __init__(self) -> None:
        self._total = Record()
        self._games: dict[str, Record] = defaultdict(Record)
        self._opponents: dict[Hashable, Record] = defaultdict(Record)
        self._who: dict[Hashable, Json] = {}

    def add(self, game: Played) -> None:
        self._who |= game.opponents
        against = (self._opponents[key] for key in game.opponents)
        for record in (self._total, self._games[game.game], *against):
            record.add(game)

    def as_json(self) -> Json:
        by_game = [{"game": name, **record.as_json()} for name, record in self._games.items()]
        by_opponent = [self._who[key] | each.as_json() for key, each in self._opponents.items()]
        for records in (by_game, by_opponent):
            records.sort(key=lambda record: -record["played"])
        return {"total": self._total.as_json(), "by_game": by_game, "by_opponent": by_opponent}


def tally(games: Iterable[Played]) -> Json:
    """The games come in the order in which they ended."""
    books = {kind: Book() for kind in KINDS}
    for game in games:
        books[game.kind].add(game)
    return {kind: book.as_json() for kind, book in books.items()}

"""A season's news in words, for a club's channel. It reads no game, so it can show no card."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from common.messages import isolated, joined, listed, say, say_count
from common.values import Json, timestamp_or_none
from games.models import ACTIVE, CANCELLED
from games.notices.chat_apps.text import unlinked
from games.seasons import queries
from games.seasons.models import (
    ENTRY,
    FORFEIT,
    KNOCKOUT,
    LOT,
    REPLAY,
    ROUND_ROBIN,
    WITHDRAWAL,
    Pairing,
    Season,
)
from games.seasons.standings import standings

_MOST_NAMED = 4  # in one line


class Line(NamedTuple):
    words: str
    news: list[Json]  # all that it tells of


def plain(name: str) -> str:
    return isolated(unlinked(name))


class Reporter:
    def __init__(self, season: Season) -> None:
        self._season = season
        self._names = {number: plain(each.name) for number, each in queries.drawn(season).items()}
        self._pairings = {each.pk: each for each in season.pairings.all()}

    def lines(self, news: Sequence[Json]) -> Iterator[Line]:
        """What a ruling has overtaken is left out, and all of a player's forfeits share a line."""
        groups: dict[object, list[Json]] = {}
        for index, item in enumerate(filter(self._stands, news)):
            pairing = self._pairings.get(item.get("pairing", ""))
            key = (FORFEIT, _loser(pairing)) if pairing and pairing.reason == FORFEIT else index
            groups.setdefault(key, []).append(item)
        return (Line(self._words(group), group) for group in groups.values())

    def top(self) -> str:
        season, pairings = self._season, list(self._pairings.values())
        if season.format == ROUND_ROBIN and not (season.playoff and season.seeds):
            table = standings(ROUND_ROBIN, list(self._names), pairings)[:_MOST_NAMED]
            rows = [f"{row.place}. {self._names[row.number]} ({row.points})" for row in table]
            return say("At the top, with their points: {players}", players=joined(", ", rows))
        bracket = standings(KNOCKOUT, season.seeds, pairings)
        if season.status == ACTIVE:
            still_in = [row.number for row in bracket if not row.losses]
            return say("Still in: {players}", players=self._some(still_in))
        rows = [f"{row.place}. {self._names[row.number]}" for row in bracket[:_MOST_NAMED]]
        return say("At the top: {players}", players=joined(", ", rows))

    def _stands(self, item: Json) -> bool:
        if "pairing" in item:
            return bool(self._pairings[item["pairing"]].attempt == item["attempt"])
        if "ended_at" in item:
            return bool(timestamp_or_none(self._season.finished_at) == item["ended_at"])
        return True

    def _words(self, group: Sequence[Json]) -> str:
        season, item = self._season, group[0]
        if "pairing" in item:
            return self._result([self._pairings[each["pairing"]] for each in group])
        if "ruling" in item:
            return self._ruling(item)
        if "began" in item:
            players = self._some(list(self._names))
            return say("The season has begun, with {players}.", players=players)
        if season.status == CANCELLED:
            return say("An organiser has called the season off.")
        assert season.champion
        assert season.champion.number
        return say("The champion is {name}.", name=self._names[season.champion.number])

    def _result(self, pairings: Sequence[Pairing]) -> str:
        pairing = pairings[0]
        if not pairing.winner:
            return say("{players} drew.", players=self._some(pairing.players))
        who = {"winner": self._names[pairing.winner], "loser": self._names[_loser(pairing)]}
        if pairing.reason == FORFEIT:
            winners = self._some([each.winner for each in pairings if each.winner])
            return say("{name} forfeits to {players}.", name=who["loser"], players=winners)
        if pairing.reason == LOT:
            return say("{winner} beat {loser} by lot.", **who)
        if not self._season.until:
            return say("{winner} beat {loser}.", **who)
        wins = {pairing.first: pairing.first_wins, pairing.second: pairing.second_wins}
        won, lost = wins[pairing.winner], wins[_loser(pairing)]
        return say("{winner} beat {loser}, {won}–{lost} in games.", won=won, lost=lost, **who)

    def _ruling(self, item: Json) -> str:
        ruling = self._season.rulings.get(pk=item["ruling"])
        name, players = self._names.get(ruling.player), self._some(item["players"])
        if ruling.kind == ENTRY:
            return say("An organiser has entered {name}.", name=name)
        if ruling.kind == WITHDRAWAL:
            return say("An organiser has withdrawn {name}.", name=name)
        if ruling.kind == REPLAY:
            return say("An organiser has ruled that {players} play again.", players=players)
        if not name:
            return say("An organiser has ruled a draw between {players}.", players=players)
        (other,) = set(item["players"]) - {ruling.player}
        who = {"winner": name, "loser": self._names[other]}
        return say("An organiser has ruled that {winner} wins against {loser}.", **who)

    def _some(self, numbers: Sequence[int]) -> str:
        names = [self._names[number] for number in numbers]
        if len(names) <= _MOST_NAMED:
            return listed(names)
        first, more = joined(", ", names[: _MOST_NAMED - 1]), len(names) - _MOST_NAMED + 1
        return say_count("{name} and {count} more", "{name} and {count} more", more, name=first)


def _loser(pairing: Pairing) -> int:
    return next(number for number in pairing.players if number != pairing.winner)

"""A season's table, counted from its pairings. A playoff is no part of it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from games.models import FINISHED
from games.seasons.models import BYE, KNOCKOUT, Pairing

WIN, DRAW = 2, 1
TIE_BREAKS = ("head_to_head", "game_points", "lot")


@dataclass
class Row:
    number: int
    place: int = 1
    wins: int = 0
    draws: int = 0
    losses: int = 0
    game_points: int = 0
    tie_break: str | None = None

    @property
    def points(self) -> int:
        return WIN * self.wins + DRAW * self.draws


def standings(format: str, numbers: Sequence[int], pairings: Sequence[Pairing]) -> list[Row]:
    of_stage = [pairing for pairing in pairings if pairing.stage == format]
    decided = [each for each in of_stage if each.status == FINISHED and each.reason != BYE]
    rows = {number: Row(number) for number in numbers}
    for pairing in decided:
        points = (pairing.first_points, pairing.second_points)
        for number, scored in zip(pairing.players, points, strict=True):
            row = rows[number]
            row.wins += pairing.winner == number
            row.draws += not pairing.winner
            row.losses += pairing.winner not in (number, 0)
            row.game_points += scored
    if format == KNOCKOUT:
        _place_by_round(rows, decided)
    else:
        _place_by_points(rows, decided, is_over=len(decided) == len(of_stage) > 0)
    return sorted(rows.values(), key=lambda row: (row.place, -row.points, row.number))


def _place_by_round(rows: dict[int, Row], decided: Sequence[Pairing]) -> None:
    out_in = {n: each.round for each in decided for n in each.players if n != each.winner}
    reached = {number: out_in.get(number, inf) for number in rows}
    for number, row in rows.items():
        row.place = 1 + sum(other > reached[number] for other in reached.values())


def _place_by_points(rows: dict[int, Row], decided: Sequence[Pairing], is_over: bool) -> None:
    """The lot is the draw at the start. Until the end, those whom only it would part are level."""
    among_equals = Counter[int]()
    for pairing in decided:
        first, second = pairing.players
        if rows[first].points == rows[second].points:
            among_equals.update(
                {pairing.winner: WIN} if pairing.winner else {first: DRAW, second: DRAW}
            )
    merits = {
        number: (row.points, among_equals[number], row.game_points, -number if is_over else 0)
        for number, row in rows.items()
    }
    for number, row in rows.items():
        own = merits[number]
        row.place = 1 + sum(other > own for other in merits.values())
        parted = [_parted_at(own, other) for other in merits.values() if other != own]
        row.tie_break = (None, *TIE_BREAKS)[max(parted, default=0)]


def _parted_at(one: Sequence[int], other: Sequence[int]) -> int:
    return next(index for index in range(len(one)) if one[index] != other[index])

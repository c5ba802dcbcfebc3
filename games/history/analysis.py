"""Luck and skill in a finished game for two. The game's rules appraise it, a choice at a time."""

from collections.abc import Iterable, Iterator
from math import fsum
from typing import Annotated, Any, NamedTuple, TypedDict

from games.engine.events import Event
from games.engine.rules import Appraisal, Effect, Rules, Turn
from games.engine.table import Table
from games.history import positions

_TURNING_POINTS = 3
_DIGITS = 4


class ChanceShape(TypedDict):
    turn: Annotated[int, "The one that has just ended, or 0 for the deal."]
    seq: Annotated[int, "The event that ended it."]
    seats: Annotated[list[float], "Each seat's chance of winning. A draw counts as half a win."]


class SeatAnalysisShape(TypedDict):
    seat: int
    luck: Annotated[float, "What the deal and its own draws and turned cards added to its chance."]
    skill: Annotated[float, "What its choices took from its chance. It is 0 or less."]


class TurningPointShape(TypedDict):
    turn: int
    seq: Annotated[int, "The choice was made after this event."]
    seat: int
    cost: Annotated[float, "The chance after the better moves, less that after those played."]
    played: list[str]
    better: list[str]


class AnalysisShape(TypedDict):
    chances: Annotated[list[ChanceShape], "A model's estimates. The last is the result."]
    seats: list[SeatAnalysisShape]
    turning_points: Annotated[list[TurningPointShape], "Up to three, the costliest first."]


class _Choice(NamedTuple):
    """The moves that a seat made between one hidden card and the next, less any that it undid."""

    turn: Turn
    events: list[Event]
    appraisal: Appraisal
    ends_turn: bool

    @property
    def cost(self) -> float:
        """A seat does not answer for moves that the site made for it."""
        own = all(event.by != "system" for event in self.events)
        return round(self.appraisal.cost, _DIGITS) if own else 0.0


def analyse(
    rules: Rules[Any], events: Iterable[Event], secret: str, given_seed: str | None
) -> AnalysisShape:
    """The game must be over and have two seats, and its rules must have `has_analysis`."""
    history = list(positions.tables(rules, events, secret, given_seed))
    (first, dealt), (last, ended) = history[0], history[-1]
    assert ended.result
    deal = rules.appraise_deal(dealt.options, dealt.state, first.data["effects"])
    choices = list(_choices(history))

    chances = [_chance(0, first.seq, deal.chances[0])]
    for turn, moves, appraisal, ends_turn in choices:
        if ends_turn:
            chances.append(_chance(turn.number, moves[-1].seq, appraisal.chances[0]))
    winners = ended.result.winners
    chances.append(_chance(len(chances), last.seq, float(0 in winners) if winners else 0.5))

    appraisals = [deal, *(choice.appraisal for choice in choices)]
    seats = [
        SeatAnalysisShape(
            seat=seat,
            luck=_total(each.luck[seat] for each in appraisals),
            skill=_total(-choice.cost for choice in choices if choice.turn.seat == seat),
        )
        for seat in range(ended.seats)
    ]
    costliest = sorted(choices, key=lambda choice: -choice.cost)[:_TURNING_POINTS]
    points = [_turning_point(choice) for choice in costliest if choice.cost]
    return AnalysisShape(chances=chances, seats=seats, turning_points=points)


def _choices(history: list[tuple[Event, Table]]) -> Iterator[_Choice]:
    """Moves that a resignation or a timeout cut short are no choice, and are left out."""
    first, before = history[0]
    earlier: list[Effect] = list(first.data["effects"])
    made: list[Event] = []
    for event, table in history:
        if event.type == "undo":
            made.pop()
        elif event.type == "move":
            made.append(event)
            if not table.undoable:
                assert before.turn
                appraisal = table.rules.appraise(before.state, _moves(made), earlier)
                ends_turn = table.turn not in (before.turn, None)
                yield _Choice(before.turn, made, appraisal, ends_turn)
                earlier += [effect for each in made for effect in each.data["effects"]]
                before, made = table, []


def _moves(events: list[Event]) -> list[str]:
    return [event.data["move"] for event in events]


def _total(parts: Iterable[float]) -> float:
    return round(fsum(parts), _DIGITS) or 0.0  # never -0.0


def _chance(turn: int, seq: int, first_seats: float) -> ChanceShape:
    chance = round(first_seats, _DIGITS)
    return ChanceShape(turn=turn, seq=seq, seats=[chance, round(1 - chance, _DIGITS)])


def _turning_point(choice: _Choice) -> TurningPointShape:
    return TurningPointShape(
        turn=choice.turn.number,
        seq=choice.events[0].seq - 1,
        seat=choice.turn.seat,
        cost=choice.cost,
        played=_moves(choice.events),
        better=choice.appraisal.better,
    )

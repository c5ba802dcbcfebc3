"""The turns in which a sure gain was let go."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from games.engine.events import Event
from games.engine.rules import Advice, Json, Turn
from games.engine.table import Table


class _Chance(NamedTuple):
    seq: int
    turn: Turn
    standing: int  # the seat's, in the race
    advice: Advice


def misses(tables: Iterable[tuple[Event, Table]]) -> Iterator[Json]:
    """Give each at the first position that offered it. To resign is not to miss one."""
    chance = None
    for event, table in tables:
        race = table.rules.race(table.state)
        if chance and race[chance.turn.seat] != chance.standing:
            chance = None
        if chance and table.turn != chance.turn:
            if event.type == "move":
                seat, turn = chance.turn
                yield {"seq": chance.seq, "seat": seat, "turn": turn, **chance.advice._asdict()}
            chance = None
        if table.turn and not chance and (advice := table.rules.sure_gain(table.state)):
            chance = _Chance(event.seq, table.turn, race[table.turn.seat], advice)

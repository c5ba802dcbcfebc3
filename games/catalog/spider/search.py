"""A best-first search of the moves between two deals, the tidiest positions first."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from random import Random
from typing import NamedTuple

from games.catalog.spider.stacks import Cards, Stack, weigh
from games.catalog.spider.state import COLUMNS, FULL_RUN
from games.catalog.spider.weights import Weights

Move = tuple[int, int, int]  # from a column, to a column, so many cards

_EACH_DIGIT = 0x11111111111111


class Line(NamedTuple):
    """A position, and the way to it. A finished run leaves it at once."""

    stacks: tuple[Stack, ...]
    key: int  # a sum, so the order of the columns does not matter
    gaps: int
    ends: int  # each hex digit counts the columns that end in one rank
    mess: int  # the costs of its columns
    score: int  # its cost is the mess less the room, and this allows for the way there too
    depth: int = 0
    before: "Line | None" = None
    move: Move | None = None  # None after a deal
    cost_on_turning: int | None = None  # as its first card turned up, if any has

    @property
    def cards(self) -> list[Cards]:
        return [(stack.down, stack.cards) for stack in self.stacks]

    @property
    def turns(self) -> bool:
        return self.cost_on_turning is not None

    def steps(self) -> list["Line"]:
        """Give the position after each of its moves."""
        steps, line = [], self
        while line.before:
            steps.append(line)
            line = line.before
        return steps[::-1]

    def known_part(self) -> "Line":
        """Give it as far as the first card that it turns up."""
        return next((step for step in self.steps() if step.turns), self)

    def spelled(self, auto_remove: bool) -> list[str]:
        """Give its last move as the rules take it, with any removal that is up to the player."""
        if not (self.before and self.move):
            return ["deal"]
        source, target, count = self.move
        moves = [f"move {COLUMNS[source]} {COLUMNS[target]} {count}"]
        for place, change in () if auto_remove else ((source, -count), (target, count)):
            gone = len(self.before.stacks[place].cards) + change - len(self.stacks[place].cards)
            moves += [f"remove {COLUMNS[place]}"] * (gone // FULL_RUN)
        return moves


class _Shift(NamedTuple):
    """What a move does to its two columns."""

    source: Stack
    target: Stack
    key: int
    gaps: int
    ends: int
    cost: int
    turns: bool


class Search:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._keys = Random(0)
        self._stacks: dict[Cards, Stack] = {}
        self._shifts: dict[tuple[Stack, Stack, int], _Shift] = {}

    def start(self, columns: Iterable[Cards]) -> Line:
        stacks = tuple(self._stack(*column) for column in columns)
        gaps = sum(not stack.cards for stack in stacks)
        ends = sum(stack.end for stack in stacks)
        mess = sum(stack.cost for stack in stacks)
        key = sum(stack.key for stack in stacks)
        return Line(stacks, key, gaps, ends, mess, mess - self._room(gaps, ends))

    def explore(self, starts: Iterable[Line], patience: int, most: int, deepest: int) -> list[Line]:
        """Give every line that was found, beginning with the starts.

        It looks on from at most `most` positions, and stops once `patience` in a row have led
        to nothing better.
        """
        shifts, gap_spent = self._shifts, self._weights.gap_spent
        found = list(starts)
        seen = {line.key for line in found}
        waiting = sorted((line.score + gap_spent * line.gaps, n) for n, line in enumerate(found))
        lowest, spent, enough = best(found).score, 0, patience
        while waiting and spent < enough and spent < most:
            spent += 1
            line = found[heappop(waiting)[1]]
            stacks = line.stacks
            for move in moves(stacks) if line.depth < deepest else ():
                which = stacks[move[0]], stacks[move[1]], move[2]
                shift = shifts.get(which) or self._shift(*which)
                if line.key + shift.key not in seen:
                    after = self._after(line, move, shift)
                    seen.add(after.key)
                    heappush(waiting, (after.score + gap_spent * after.gaps, len(found)))
                    found.append(after)
                    if after.score < lowest:
                        lowest, enough = after.score, spent + patience
        return found

    def after(self, line: Line, move: Move) -> Line:
        source, target, count = move
        return self._after(line, move, self._shift(line.stacks[source], line.stacks[target], count))

    def _after(self, line: Line, move: Move, shift: _Shift) -> Line:
        weights, stacks = self._weights, list(line.stacks)
        stacks[move[0]], stacks[move[1]] = shift.source, shift.target
        gaps, ends, mess = line.gaps + shift.gaps, line.ends + shift.ends, line.mess + shift.cost
        score = cost = mess - self._room(gaps, ends)
        turning = cost if shift.turns and line.cost_on_turning is None else line.cost_on_turning
        if turning is not None:  # The new card may change the plan, so what follows counts less.
            score = turning - weights.turning + (cost - turning) * weights.after_turning // 100
        key, depth = line.key + shift.key, line.depth + 1
        score += weights.move * depth
        return Line(tuple(stacks), key, gaps, ends, mess, score, depth, line, move, turning)

    def _room(self, gaps: int, ends: int) -> int:
        """Weigh the places that there are for cards to go."""
        w, pairs = self._weights, ends | ends >> 1
        ranks = ((pairs | pairs >> 2) & _EACH_DIGIT).bit_count()
        return w.gap * gaps + w.any_gap * (gaps > 0) + w.two_gaps * (gaps > 1) + w.variety * ranks

    def _shift(self, source: Stack, target: Stack, count: int) -> _Shift:
        left = self._stack(source.down, source.cards[:-count])
        grown = self._stack(target.down, target.cards + source.cards[-count:])
        shift = self._shifts[source, target, count] = _Shift(
            left,
            grown,
            left.key + grown.key - source.key - target.key,
            (not left.cards) + (not grown.cards) - (not target.cards),
            left.end + grown.end - source.end - target.end,
            left.cost + grown.cost - source.cost - target.cost,
            left.down + grown.down < source.down + target.down,
        )
        return shift

    def _stack(self, down: int, cards: bytes) -> Stack:
        if stack := self._stacks.get((down, cards)):
            return stack
        if cards and down == len(cards):
            return self._stack(down - 1, cards)
        stack = weigh(down, cards, self._keys.getrandbits(58), self._weights)
        if stack.run == FULL_RUN:
            stack = self._stack(down, cards[:-FULL_RUN])
        self._stacks[down, cards] = stack
        return stack


def moves(stacks: tuple[Stack, ...]) -> Iterator[Move]:
    """A gap takes only a whole run, and one gap stands for all."""
    ranks = [stack.rank for stack in stacks]
    gap = next((place for place, stack in enumerate(stacks) if not stack.cards), None)
    for source, stack in enumerate(stacks):
        if run := stack.run:
            rank = stack.rank
            highest = rank + run
            for target, onto in enumerate(ranks):
                if rank < onto <= highest:
                    yield source, target, onto - rank
            if gap is not None and run < len(stack.cards):
                yield source, gap, run


def best(lines: Iterable[Line]) -> Line:
    return min(lines, key=lambda line: line.score)

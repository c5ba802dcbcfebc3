"""The ways in which a turn can go, by rank alone, as far as the next hidden card."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from common.values import Json
from games.catalog.spite_and_malice.house import (
    CENTER_STACKS,
    SIDE_PILES,
    SIDE_SOURCES,
    WILD,
    House,
)
from games.catalog.spite_and_malice.reach import Reach
from games.catalog.spite_and_malice.state import swapped

Ranks = tuple[int, ...]
Goals = Mapping[int, int]  # the rank of each pay-off card within reach, by its source
# Where a card comes from, if not from the side pile of that number.
HAND = -1
PAYOFFS = {-2: "payoff", -3: "partner-payoff"}


class Step(NamedTuple):
    source: int
    rank: int
    target: int
    verb: str = "play"


class Line(NamedTuple):
    """Some steps, and what they leave."""

    heights: Ranks
    hand: Ranks  # sorted
    side: tuple[Ranks, ...]  # the player's own, and then any partner's
    steps: tuple[Step, ...] = ()

    @classmethod
    def start(cls, house: House, view: Json, seat: int) -> "Line":
        player, rank = view["players"][seat], house.rank.__getitem__
        side = tuple(tuple(map(rank, pile)) for pile in Reach.of(house, view, seat).side)
        return cls(tuple(map(len, view["center"])), tuple(sorted(map(rank, player["hand"]))), side)

    @property
    def own_side(self) -> tuple[Ranks, ...]:
        return self.side[: len(SIDE_PILES)]

    @property
    def scores(self) -> bool:
        return bool(self.steps) and self.steps[-1].source in PAYOFFS

    @property
    def refills(self) -> bool:
        """Say whether its last play may draw cards. Even with no stock, a full stack makes one."""
        if self.hand or not self.steps:
            return False
        return self.steps[-1].source == HAND or not self.heights[self.steps[-1].target]

    def then(self, house: House, step: Step) -> "Line":
        heights, hand, side, steps = self
        if step.source == HAND:
            place = hand.index(step.rank)
            hand = hand[:place] + hand[place + 1 :]
        elif step.source not in PAYOFFS:
            side = swapped(side, step.source, side[step.source][:-1])
        if step.verb == "play":
            heights = swapped(heights, step.target, (heights[step.target] + 1) % house.full_stack)
        else:
            side = swapped(side, step.target, (*side[step.target], step.rank))
        return Line(heights, hand, side, (*steps, step))

    def in_reach(self) -> list[tuple[int, int]]:
        tops = [(place, pile[-1]) for place, pile in enumerate(self.side) if pile]
        return tops + [(HAND, rank) for rank in dict.fromkeys(self.hand)]

    def stacks(self) -> list[int]:
        """Of stacks of equal height, one stands for all."""
        return [self.heights.index(height) for height in dict.fromkeys(self.heights)]


def plays(house: House, start: Line, budget: int, past_refills: bool = False) -> list[Line]:
    """List where plays from the hand and the side piles lead.

    Wilds can make too many to list. So each stack is first followed by itself to the end, which
    is how most long routes to a pay-off card go.
    """
    found = {_key(start): start}
    for only in (*([stack] for stack in start.stacks()), None):
        reached, seen = [start], set()
        for line in reached:
            if len(reached) > budget:
                break
            if line.refills and not past_refills:
                continue
            for stack in only or line.stacks():
                for source, rank in line.in_reach():
                    if house.fits(rank, line.heights[stack]):
                        after = line.then(house, Step(source, rank, stack))
                        if (key := _key(after)) not in seen:
                            seen.add(key)
                            reached.append(after)
                            found.setdefault(key, after)
    return list(found.values())


def goals_of(house: House, reach: Reach) -> Goals:
    cards = reach.payoffs
    return {source: house.rank[cards[word]] for source, word in PAYOFFS.items() if word in cards}


def payoffs(house: House, line: Line, goals: Goals) -> Iterator[Line]:
    for source, rank in goals.items():
        for stack in line.stacks():
            if house.fits(rank, line.heights[stack]):
                yield line.then(house, Step(source, rank, stack))


def may_end(house: House, line: Line, goals: Goals) -> bool:
    wanted = house.forced and house.forced.intersection(height + 1 for height in line.heights)
    return not wanted or wanted.isdisjoint(
        [*goals.values(), *(rank for _, rank in line.in_reach())]
    )


def endings(house: House, line: Line) -> list[Line]:
    """Give each discard, and the pass if it is allowed."""
    piles = [(line.side.index(pile), house.takes(pile)) for pile in dict.fromkeys(line.own_side)]
    discards = [
        line.then(house, Step(HAND, rank, place, "discard"))
        for rank in dict.fromkeys(line.hand)
        for place, takes in piles
        if rank in takes
    ]
    if any(not house.keep_wilds or each.steps[-1].rank != WILD for each in discards):
        return discards
    return [*discards, passed(line)]


def passed(line: Line) -> Line:
    return line._replace(steps=(*line.steps, Step(HAND, WILD, 0, "pass")))


def spelled(house: House, line: Line, hand: Sequence[str]) -> list[str]:
    moves: list[str] = []
    left = list(hand)
    for source, rank, target, verb in line.steps:
        if verb == "pass":
            return [*moves, verb]
        word = PAYOFFS.get(source) or SIDE_SOURCES[source]
        if source == HAND:
            left.remove(word := next(card for card in left if house.rank[card] == rank))
        moves.append(f"{verb} {word} {(CENTER_STACKS if verb == 'play' else SIDE_PILES)[target]}")
    return moves


def _key(line: Line) -> tuple[object, ...]:
    return *sorted(line.heights), line.hand, *map(len, line.side)

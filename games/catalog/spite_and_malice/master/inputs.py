"""A position as the model takes it: some inputs are on, and all the others are off.

Inputs come in groups, each of which answers one question, such as "how many cards do I lack?".
A set of ranks is an integer here, with a bit for each. bench/selfplay/inputs.h is this file's twin.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from games.catalog.spite_and_malice.expert.chances import lacking, way
from games.catalog.spite_and_malice.expert.judge import near_top
from games.catalog.spite_and_malice.expert.lines import Line, Ranks
from games.catalog.spite_and_malice.house import WILD
from games.catalog.spite_and_malice.master.scene import UNKNOWN, Scene

# How far the seat's turn has got: it is over, it goes on, or only its discard is to come.
ENDED, MOVING, DISCARDING = range(3)

_SLOTS = 64  # the answers that a group has room for
_SCENE, _THEIR_PILE, _OWN_PILE, _HAND, _CENTER, _PROSPECTS = 0, 11, 20, 29, 33, 42  # first groups
_NO_RANK = (WILD, UNKNOWN)


class Lack(NamedTuple):
    """What a seat is short of, on a way to its pay-off card."""

    missing: int
    wilds: int
    need: int  # the missing cards that its wilds do not make up
    scarcity: int  # the lower, the rarer the rarest of them


def of_scene(scene: Scene) -> list[int]:
    goal, theirs, full = scene.goal, scene.their_goal, scene.house.full_stack
    shown = _shown(scene.their_side)
    both = goal not in _NO_RANK and theirs not in _NO_RANK
    answers = (
        *(min(scene.left, 8), min(scene.their_left, 8)),
        max(-6, min(6, scene.their_left - scene.left)) + 6,
        *(goal, theirs, 14 if goal in _NO_RANK else _before(full, goal, theirs)),
        *(scene.their_hand, min(scene.shares[WILD], 20) // 2),
        *(_last_four(full, theirs, shown), shown.bit_count()),
        _their_lack(scene, (theirs - goal - 1) % full).need if both else 6,  # once I have scored
    )
    inputs = _on(_SCENE, answers)
    for pile in scene.their_side:
        inputs += _of_pile(_THEIR_PILE, full, pile, theirs, goal)
    return inputs


def of_own_pile(scene: Scene, pile: Ranks) -> list[int]:
    return _of_pile(_OWN_PILE, scene.house.full_stack, pile, scene.goal, scene.their_goal)


def of_hand(scene: Scene, hand: Ranks) -> list[int]:
    full, inputs = scene.house.full_stack, _on(_HAND + 3, [len(hand)])
    for rank in dict.fromkeys(hand):
        to_goals = _before(full, rank, scene.goal), _before(full, rank, scene.their_goal)
        inputs += _on(_HAND, (rank * 3 + min(hand.count(rank), 3) - 1, *to_goals))
    return inputs


def of_center(scene: Scene, heights: Ranks) -> tuple[list[int], int]:
    """Give the rival's need as well, which the prospects take up."""
    full, theirs, inputs = scene.house.full_stack, scene.their_goal, []
    for height in dict.fromkeys(heights):
        rank, again = height + 1, heights.count(height) > 1
        places = rank, _before(full, rank, scene.goal), _before(full, rank, theirs)
        inputs += _on(_CENTER, [place * 2 + again for place in places])
    # The rival did not get there from where they left the stacks, which tells on their hand.
    far, as_left = _far(full, heights, theirs), _far(full, scene.as_left, theirs)
    now, then = _their_lack(scene, far), _their_lack(scene, as_left)
    threat = min(now.need, 3) * 3 + (0 if far == as_left else 1 if far < as_left else 2)
    needs = _needs(heights)
    answers = (
        min(_far(full, heights, scene.goal), 7) * 8 + min(far, 7),
        *(threat * 5 + min(scene.their_hand, 4), threat * 4 + min(then.need, 3)),
        *(now.need * 6 + now.scarcity, now.need * 6 + min(scene.shares[WILD] // 3, 5)),
        (_spread(full, needs, _shown(scene.their_side)) & ~needs).bit_count(),
    )
    return inputs + _on(_CENTER + 3, answers), now.need


def of_prospects(scene: Scene, line: Line, their_need: int, stage: int) -> list[int]:
    """Ask what the hand and the side piles can do together."""
    house, goal, theirs = scene.house, scene.goal, scene.their_goal
    full, (heights, hand, side, _) = house.full_stack, line
    held, tops = _bits(hand), _bits(tuple([pile[-1] for pile in side if pile]))
    shown = held | _shown(side)
    reach = _spread(full, _needs(heights), shown)
    with_a_draw = _spread(full, reach | _onward(full, reach), shown)
    mine, after_them = _lack(scene, goal, _far(full, heights, goal), side, hand), 6
    if goal not in _NO_RANK and theirs not in _NO_RANK:
        after_them = _lack(scene, goal, (goal - theirs - 1) % full, side, hand).need
    taken = 0
    for pile in side:
        taken |= _bits(house.takes(pile))
    stock = scene.cards - len(hand) - sum(heights) - sum(map(len, side))
    need = mine.need * 6
    answers = (
        *(mine.need * 3 + stage, mine.missing * 4 + mine.wilds),
        *(need + len(hand), need + their_need, need + mine.scarcity, after_them * 6 + their_need),
        *(_last_four(full, goal, shown), (shown >> 1).bit_count()),
        *(reach.bit_count(), with_a_draw.bit_count()),
        ((held & ~reach) >> 1).bit_count() * 6 + (held & reach).bit_count(),
        (tops & reach).bit_count() * 5 + (tops & held).bit_count(),
        min(taken.bit_count(), 9) * 6 + (held & ~taken).bit_count(),
        min(stock, 45) // 3,
    )
    return _on(_PROSPECTS, answers)


def _on(first: int, answers: Iterable[int]) -> list[int]:
    return [group * _SLOTS + answer for group, answer in enumerate(answers, first)]


def _of_pile(first: int, full: int, pile: Ranks, goal: int, other_goal: int) -> list[int]:
    answers = [min(len(pile), 9)]
    steps = [under - over + 12 if under and over else 25 for under, over in pairwise(pile)]
    if pile:
        answers += pile[-1], _before(full, pile[-1], goal), _before(full, pile[-1], other_goal)
    if len(pile) > 1:
        breaks = len(steps) - sum(map(steps.count, (12, 13, 25)))
        disorder = min(breaks, 7) * 3 + min(pile[:-1].count(WILD), 2)
        answers += steps[-1], disorder, _before(full, pile[-2], goal)
    if len(pile) > 2:
        answers += _before(full, pile[-3], goal), steps[-2]
    return _on(first, answers)


def _lack(scene: Scene, goal: int, far: int, side: tuple[Ranks, ...], hand: Ranks) -> Lack:
    missing, wilds = lacking(way(scene.house.full_stack, goal, far), side, hand)
    if goal == UNKNOWN:
        return Lack(6, min(wilds, 3), 6, 0)
    made_up = wilds and min(wilds, len(scene.house.wild_as.intersection(missing)))
    rarest = min([15, *map(scene.shares.__getitem__, missing)])
    return Lack(min(len(missing), 5), min(wilds, 3), min(len(missing) - made_up, 5), rarest // 3)


def _their_lack(scene: Scene, far: int) -> Lack:
    return _lack(scene, scene.their_goal, far, scene.their_side, ())


def _before(full: int, rank: int, goal: int) -> int:
    """Say how many ranks short of a pay-off card a card is."""
    return 13 if rank == WILD else 14 if goal in _NO_RANK else (goal - rank) % full


@lru_cache(4096)
def _far(full: int, heights: Ranks, goal: int) -> int:
    return 0 if goal in _NO_RANK else min((goal - 1 - height) % full for height in heights)


@lru_cache(4096)
def _last_four(full: int, goal: int, shown: int) -> int:
    """Say which of the four ranks before a pay-off card are shown."""
    if goal in _NO_RANK:
        return 16
    return sum((shown >> rank & 1) << back for back, rank in enumerate(way(full, goal, 4)[::-1]))


@lru_cache(4096)
def _bits(ranks: Ranks | frozenset[int]) -> int:
    return sum(1 << rank for rank in set(ranks))


@lru_cache(4096)
def _needs(heights: Ranks) -> int:
    return _bits(heights) << 1


@lru_cache(4096)
def _shown(side: tuple[Ranks, ...]) -> int:
    return _bits(near_top(side))


def _onward(full: int, ranks: int) -> int:
    return (ranks << 1 | ranks >> full << 1) & ((2 << full) - 2)


def _spread(full: int, needs: int, shown: int) -> int:
    """Give the ranks that the stacks could be brought to need, with the cards that are shown."""
    while more := _onward(full, needs & shown) & ~needs:
        needs |= more
    return needs

"""What a line is worth: the pay-off cards that it should gain on the next player, from here on."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from importlib.resources import files
from itertools import pairwise
from operator import mul

from common.values import Json
from games.catalog.spite_and_malice.expert.chances import Unseen, distance, lacking, way
from games.catalog.spite_and_malice.expert.lines import Line, Ranks, goals_of
from games.catalog.spite_and_malice.house import HAND_SIZE, WILD, House
from games.catalog.spite_and_malice.reach import Reach, next_rival

Weights = Mapping[str, Sequence[float]]  # for each way in which a line can stop, by FEATURES

_CLOSE = 5  # cards short of a pay-off card

STOPS = ("end", "refill", "payoff")
FEATURES = (
    *("one", "their side cards", "their empty piles", "their hand"),
    *("their chance", "its root", "they surely can", "they lack", "their distance"),
    *("as they left it", "their chance then", "by their draw", "their chance by hand"),
    *("my chance", "its root too", "I surely can", "I lack", "my distance"),
    *("mine if they miss", "mine from nearer", "mine from close", "mine is before theirs"),
    *("empty stacks", "stack heights", "ranks open", "their tops fit"),
    *("my tops fit", "my hand fits", "their next stack", "my next stack", "ways past theirs"),
    *("hand", "full hand", "wilds held", "no wild held", "pairs held", "aces held", "twos held"),
    *("ranks in reach", "ranks near the top", "I hold their last", "high cards held"),
    *("side cards", "empty piles", "wilds on top", "wilds buried", "equal steps", "steps down"),
    *("gaps", "their width", "steps up", "disorder on top", "their last on top", "room below"),
    *("ranks to discard", "held discards", "aces on top"),
)


def tuned() -> Mapping[str, Weights]:
    """Give the weights for side piles of either order. bench/tune_spite.py writes them."""
    kept = json.loads(files(__package__).joinpath("weights.json").read_bytes())
    return {
        order: {
            stop: [rows[name][column] for name in FEATURES] for column, stop in enumerate(STOPS)
        }
        for order, rows in kept.items()
    }


def stop_of(line: Line) -> str:
    last = line.steps[-1] if line.steps else None
    if line.scores:
        return "payoff"
    return "refill" if last and last.verb == "play" and line.refills else "end"


class Judge:
    def __init__(self, house: House, view: Json, seat: int, weights: Weights) -> None:
        rival_seat = next_rival(house, view, seat)
        rival, theirs = view["players"][rival_seat], Reach.of(house, view, rival_seat)
        self.house, self._weights, self._unseen = house, weights, Unseen(house, view)
        self.goals = goals_of(house, Reach.of(house, view, seat))
        self._their_side = [tuple(house.rank[card] for card in pile) for pile in theirs.side]
        sizes = [len(pile) for pile in rival["side"]]
        self._given = (1, sum(sizes), sizes.count(0), rival["hand_count"])
        self._their_draw = HAND_SIZE - rival["hand_count"]
        self._their_payoffs = list(goals_of(house, theirs).values())
        # They could not get there from where they left the stacks, so their hand lacks something.
        self._as_left = tuple(map(len, view["center"])) if view["idle_turns"] else None
        self._theirs: dict[tuple[int, int], tuple[float, ...]] = {}

    def worth(self, line: Line) -> float:
        return float(sum(map(mul, self._weights[stop_of(line)], self.features(line))))

    def their_chance(self, line: Line) -> float:
        return self._threat(line)[0][0]

    def my_chance(self, line: Line) -> float:
        return max(self._of_mine(line, payoff, 0, 0, 0)[0] for payoff in self.goals.values())

    def features(self, line: Line) -> tuple[float, ...]:
        """Of two partners' pay-off cards, the one that is likelier to be reached counts."""
        theirs, their_payoff, far = self._threat(line)
        mine, payoff = max(
            (self._of_mine(line, payoff, their_payoff, theirs[0], far), payoff)
            for payoff in self.goals.values()
        )
        their_last = way(self.house.full_stack, their_payoff, 1)[0]
        return (
            *self._given,
            *theirs,
            *mine,
            *self._of_center(line, payoff, their_payoff),
            *self._of_hand(line, their_last),
            *self._of_side(line, their_last),
        )

    def _threat(self, line: Line) -> tuple[tuple[float, ...], int, int]:
        """Give the features, the rank and the distance of the rival's likeliest pay-off card."""
        ways = ((rank, distance(self.house, line.heights, rank)) for rank in self._their_payoffs)
        return max((self._of_theirs(rank, far), rank, far) for rank, far in ways)

    def _of_theirs(self, payoff: int, far: int) -> tuple[float, ...]:
        if (payoff, far) not in self._theirs:
            missing, wilds = lacking(way(self.house.full_stack, payoff, far), self._their_side, ())
            chance = self._unseen.chance(missing, wilds, HAND_SIZE)
            failed = self._as_left is not None and far == distance(
                self.house, self._as_left, payoff
            )
            drawn = self._unseen.chance(missing, wilds, self._their_draw)
            self._theirs[payoff, far] = (
                *(chance, chance**0.5, chance == 1, len(missing), far),
                *(failed, failed * chance, failed * drawn, chance * self._their_draw),
            )
        return self._theirs[payoff, far]

    def _of_mine(
        self, line: Line, payoff: int, their_payoff: int, their_chance: float, their_far: int
    ) -> tuple[float, ...]:
        if line.scores:
            return self._of_any_payoff(line)
        far = distance(self.house, line.heights, payoff)
        ranks = way(self.house.full_stack, payoff, max(far, _CLOSE))
        missing, wilds = lacking(ranks[len(ranks) - far :], line.side, line.hand)
        draws, chance = HAND_SIZE - len(line.hand), self._unseen.chance
        mine = chance(missing, wilds, draws)
        # The others may move a stack before my turn, so count the shorter ways too.
        shown, from_each = {*line.hand, *near_top(line.side)}, []
        gaps: Ranks = ()
        for rank in reversed(ranks):
            gaps = gaps if rank in shown else (rank, *gaps)
            from_each.append(chance(gaps, wilds, draws))
        nearer = (1 + sum(from_each[: max(0, far - 1)])) / max(1, far)
        gap = (their_payoff - payoff) % self.house.full_stack
        return (
            *(mine, mine**0.5, mine == 1, len(missing), far),
            *(mine * (1 - their_chance), nearer, sum(from_each[:_CLOSE]) / _CLOSE),
            0 < gap <= their_far,
        )

    def _of_any_payoff(self, line: Line) -> tuple[float, ...]:
        """The next card is not known: give the share of ranks that I could reach at once."""
        shown, full = {*line.hand, *near_top(line.side)}, self.house.full_stack
        needs = {height + 1 for height in line.heights}
        lacks, lack = [], full
        for rank in (*range(1, full + 1),) * 2:
            lack = 0 if rank in needs else lack
            lacks.append(lack)
            lack += rank not in shown
        wilds, lacks = line.hand.count(WILD), lacks[full:]
        shares = [sum(lack <= most for lack in lacks) / full for most in (wilds, wilds + 1, 0)]
        return (*shares, sum(lacks) / full, 0, 0, 0, 0, 0)

    def _of_center(self, line: Line, payoff: int, their_payoff: int) -> tuple[float, ...]:
        heights, full = line.heights, self.house.full_stack
        needs = {height + 1 for height in heights}
        theirs, mine = (
            sorted([(rank - 1 - height) % full for height in heights])
            for rank in (their_payoff, payoff)
        )
        return (
            *(heights.count(0), sum(heights) / 10, len(needs)),
            sum(pile[-1] in needs for pile in self._their_side if pile),
            sum(pile[-1] in needs for pile in line.side if pile),
            *(len(needs.intersection(line.hand)), theirs[:2][-1], mine[:2][-1]),
            sum(height < their_payoff for height in heights),
        )

    def _of_hand(self, line: Line, their_last: int) -> tuple[float, ...]:
        hand, wilds = line.hand, line.hand.count(WILD)
        naturals = set(hand[wilds:])
        tops = {pile[-1] for pile in line.side if pile}
        return (
            *(len(hand), len(hand) == HAND_SIZE, wilds, not wilds),
            *(len(hand) - wilds - len(naturals), hand.count(1), hand.count(2)),
            *(len(naturals | tops), len(naturals | near_top(line.side))),
            *(their_last in naturals, sum(hand) / 10),
        )

    def _of_side(self, line: Line, their_last: int) -> tuple[float, ...]:
        side = line.own_side
        tops = [pile[-1] for pile in side if pile]
        takes = frozenset().union(*map(self.house.takes, side))
        room = sum(tops) + self.house.full_stack * (len(side) - len(tops))
        return (
            *map(sum, zip(*map(_of_pile, side), strict=True)),
            *(their_last in tops, room / 10),
            *(len(takes), sum(rank in takes for rank in line.hand), tops.count(1)),
        )


@lru_cache(4096)
def near_top(side: tuple[Ranks, ...]) -> frozenset[int]:
    """Give the ranks on top of the side piles, and those that playing upwards would uncover."""
    ranks = set()
    for pile in side:
        for depth, rank in enumerate(reversed(pile)):
            if depth and rank != pile[-depth] + 1 and WILD not in (rank, pile[-depth]):
                break
            ranks.add(rank)
    return frozenset(ranks)


@lru_cache(4096)
def _of_pile(pile: Ranks) -> tuple[float, ...]:
    drops = [under - over for under, over in pairwise(pile) if under and over]
    return (
        *(len(pile), not pile, pile[-1:] == (WILD,), pile[:-1].count(WILD)),
        *(drops.count(0), drops.count(1), sum(drop > 1 for drop in drops)),
        *(sum(drop for drop in drops if drop > 1) / 10, sum(drop < 0 for drop in drops)),
        bool(drops) and drops[-1] not in (0, 1),
    )

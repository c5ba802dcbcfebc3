"""The bots. They are given a seat's view, and have no way to see more."""

from collections.abc import Collection, Iterable, Mapping
from random import Random

from games.catalog.spite_and_malice.expert.player import expert
from games.catalog.spite_and_malice.house import CENTER_STACKS, HAND_SIZE, SIDE_PILES, WILD, House
from games.catalog.spite_and_malice.master.player import master
from games.catalog.spite_and_malice.reach import Reach, next_rival
from games.catalog.spite_and_malice.routes import Spot, opens, ranks_between, reachable
from games.catalog.spite_and_malice.state import swapped
from games.engine.cards import Card
from games.engine.rules import EXPERT, MASTER, Bot, Sight

# What `normal` thinks things are worth, where getting rid of one card is worth 1.
_WILD = 4
_FRESH_HAND = 3
_RIVAL_SCORES = 12
_HOLDS_A_RANK = 0.45  # roughly the chance that an unseen hand has a given rank, or a wild


def easy(sight: Sight, rng: Random) -> str:
    """Play whatever fits, the pay-off card first, and discard at random."""
    fitting = [move for move in sight.legal_moves if move.startswith("play")]
    return rng.choice(_payoff_plays(fitting) or fitting or sight.legal_moves)


def normal(sight: Sight, rng: Random) -> str:
    """Go for the pay-off card. Failing that, make the plays that are safe, and discard tidily."""
    mind = _Mind(sight)
    return mind.payoff_play() or mind.play() or mind.discard()


LEVELS: Mapping[str, Bot] = {"easy": easy, "normal": normal, EXPERT: expert, MASTER: master}


def _payoff_plays(moves: list[str]) -> list[str]:
    return [move for move in moves if "payoff" in move]


class _Mind:
    def __init__(self, sight: Sight) -> None:
        self.house = house = House.of(sight.options)
        rival = Reach.of(house, sight.view, next_rival(house, sight.view, sight.you))
        self.legal = sight.legal_moves
        self.here = Spot.of(house, sight.view, sight.you)
        self.payoffs = Reach.of(house, sight.view, sight.you).payoffs.values()
        self.rival_payoffs = rival.payoffs.values()
        self.rival_shows = [house.rank[pile[-1]] for pile in rival.side if pile]

    def payoff_play(self) -> str | None:
        def danger(move: str) -> float:
            stack, heights = CENTER_STACKS.index(move[-2:]), self.here.heights
            grown = (heights[stack] + 1) % self.house.full_stack
            return self._danger(swapped(heights, stack, grown))

        return min(_payoff_plays(self.legal), key=danger, default=None)

    def play(self) -> str | None:
        """Take the first step of the best line, unless stopping here is best."""
        spots = reachable(self.house, self.here)
        if routes := [s for s in spots if any(opens(self.house, s, card) for card in self.payoffs)]:
            return min(routes, key=self._wilds).moves[0]
        forced = all(move.startswith("play") for move in self.legal)
        best = max(spots[1:] if forced else spots, key=self._worth)
        return best.moves[0] if best.moves else None

    def discard(self) -> str:
        if "pass" in self.legal and len(self.here.hand) < HAND_SIZE:
            return "pass"  # it keeps a wild, and still draws next turn
        discards = [move for move in self.legal if move.startswith("discard")]
        return min(discards, key=self._untidiness, default="pass")

    def _worth(self, spot: Spot) -> float:
        gain = len(spot.cards) + (_FRESH_HAND if self.here.hand and not spot.hand else 0)
        return gain - _WILD * self._wilds(spot) - _RIVAL_SCORES * self._danger(spot.heights)

    def _wilds(self, spot: Spot) -> int:
        return sum(self.house.rank[card] == WILD for card in spot.cards)

    def _danger(self, heights: tuple[int, ...]) -> float:
        """Guess the chance that the next player reaches their pay-off card from these stacks."""
        ways = self._ways(set(heights), self.rival_payoffs)
        missing = min(sum(rank not in self.rival_shows for rank in way) for way in ways)
        return _HOLDS_A_RANK ** max(0, missing - self.rival_shows.count(WILD))

    def _ways(self, heights: Iterable[int], payoffs: Collection[Card]) -> list[list[int]]:
        return [ranks_between(self.house, height, card) for height in heights for card in payoffs]

    def _untidiness(self, move: str) -> float:
        _, card, name = move.split()
        rank, pile = self.house.rank[card], self.here.side[SIDE_PILES.index(name)]
        if rank == WILD:
            return 10
        cost = -rank / 20  # high cards wait longest, so they go first
        ways = self._ways(self.here.heights, self.payoffs)
        held = [self.house.rank[other] for other in self.here.hand]
        if rank in min(ways, key=len) and held.count(rank) == 1:
            cost += 1  # in the hand it cannot be buried, and the rival cannot see it
        if not pile:
            return cost + 1.5
        drop = self.house.rank[pile[-1]] - rank
        if drop in (0, 1):
            return cost + 0.3 * drop
        return cost + 0.2 * abs(drop) + (3.5 if drop < 0 else 2)  # worst is to bury a lower card

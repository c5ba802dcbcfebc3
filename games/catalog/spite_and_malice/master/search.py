"""Finding the line with the best chance, over the cards that it may turn up or draw."""

from functools import cached_property
from heapq import nlargest
from math import fsum
from random import Random

from common.values import Json
from games.catalog.spite_and_malice.expert import lines
from games.catalog.spite_and_malice.expert.judge import stop_of
from games.catalog.spite_and_malice.expert.lines import Line, Ranks
from games.catalog.spite_and_malice.house import HAND_SIZE, House
from games.catalog.spite_and_malice.master.inputs import DISCARDING, ENDED, MOVING
from games.catalog.spite_and_malice.master.judge import Judge
from games.catalog.spite_and_malice.master.memory import Memory
from games.catalog.spite_and_malice.master.scene import UNKNOWN, Scene
from games.catalog.spite_and_malice.reach import Reach

# The budget of work, which keeps thinking quick and repeatable.
_MOST_LINES = 120
_MOST_TO_FINISH = 4
_MOST_TO_SEARCH = 3
_CLOSE = 0.01  # a line that seems further than this behind the best is not searched
_HANDS = 24


class Search:
    """One choice of a seat's, by its view and its memory alone."""

    def __init__(self, house: House, view: Json, seat: int, memory: Memory) -> None:
        self._house, self._view, self._odds = house, view, memory.odds(house, view)
        self._goals = lines.goals_of(house, Reach.of(house, view, seat))
        self.start = Line.start(house, view, seat)
        self.scene = Scene.of(house, view, seat, self._odds.drawn, memory.as_left)
        self._judge = Judge(self.scene)
        self._after_scoring: dict[int, Judge] = {}

    def best(self) -> Line:
        if self.scene.left == 1 and self.scoring:
            return self.scoring[0]
        guesses = {line: self._guess(line) for line in self._candidates()}
        likeliest = nlargest(_MOST_TO_SEARCH, guesses, key=guesses.__getitem__)
        close = [line for line in likeliest if guesses[line] >= guesses[likeliest[0]] - _CLOSE]
        return max(close, key=self.chance) if close[1:] else close[0]

    @cached_property
    def scoring(self) -> list[Line]:
        """To score is not always best: it may cost too many wilds, or open the rival's way."""
        ways = (line for line in self._plays if not line.refills)
        return [after for line in ways for after in lines.payoffs(self._house, line, self._goals)]

    def chance(self, line: Line) -> float:
        """Give the chance of winning after a line, on average over what it may show."""
        stop, turned = stop_of(line), self._odds.turned
        if stop == "payoff" and self.scene.left > 1:
            return fsum(
                weight * self._scored(rank).chance(line, MOVING)
                for rank, weight in enumerate(turned)
                if weight
            ) / sum(turned)
        if stop == "refill" and self._hands:
            drawn = (line._replace(hand=hand) for hand in self._hands)
            return fsum(self._judge.chance(each, MOVING) for each in drawn) / len(self._hands)
        return self._guess(line)

    def _candidates(self) -> list[Line]:
        house, goals, found = self._house, self._goals, self._plays
        refills = [line for line in found if line.refills]
        may_end = [line for line in found if not line.refills and lines.may_end(house, line, goals)]
        if len(may_end) > _MOST_TO_FINISH:
            may_end = nlargest(_MOST_TO_FINISH, may_end, key=self._before_discarding)
        ended = [after for line in may_end for after in lines.endings(house, line)]
        return self.scoring + refills + ended or found[-1:]  # forced cards may outlast the budget

    def _guess(self, line: Line) -> float:
        if line.scores:
            return self._scored(UNKNOWN).chance(line, MOVING) if self.scene.left > 1 else 1.0
        return self._judge.chance(line, MOVING if line.steps[-1].verb == "play" else ENDED)

    def _before_discarding(self, line: Line) -> float:
        return self._judge.chance(line, DISCARDING)

    def _scored(self, turned: int) -> Judge:
        if turned not in self._after_scoring:
            self._after_scoring[turned] = Judge(self.scene.after_scoring(turned))
        return self._after_scoring[turned]

    @cached_property
    def _plays(self) -> list[Line]:
        return lines.plays(self._house, self.start, _MOST_LINES)

    @cached_property
    def _hands(self) -> list[Ranks]:
        """Sample new hands, the same for each line. A stock that is nearly out gives none."""
        view, weights = self._view, self._odds.drawn
        if view["stock_count"] < HAND_SIZE:
            return []
        rng, ranks = Random(view["turn"]), range(len(weights))
        return [tuple(sorted(rng.choices(ranks, weights, k=HAND_SIZE))) for _ in range(_HANDS)]

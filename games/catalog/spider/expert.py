"""A player that never peeks: it plans with the face-up cards, and again after each new one.

Its advice turns a card up, deals, or lowers the cost once the stock is empty. So following it
cannot go round in circles.
"""

from random import Random
from typing import NamedTuple

from common.messages import say
from games.catalog.spider.dealing import ready
from games.catalog.spider.options import moves_come_first
from games.catalog.spider.reasons import reason
from games.catalog.spider.search import Line, Search, best
from games.catalog.spider.stacks import encode
from games.catalog.spider.state import COLUMNS, FULL_RUN
from games.catalog.spider.weights import Tuning, for_stage, tuned
from games.engine.rules import Advice, Sight

# With what the rules then ask for before a deal, these still fit one request.
_MOST_MOVES, _MOST_BEFORE_A_DEAL = 50, 15


class Budget(NamedTuple):
    """In positions, as `Search.explore` counts them."""

    patience: int
    most: int


BUDGET = Budget(3000, 9000)


def expert(sight: Sight, rng: Random) -> Advice:
    return advise(sight, tuned(), BUDGET)


def advise(sight: Sight, tuning: Tuning, budget: Budget) -> Advice:
    if removals := [move for move in sight.legal_moves if move.startswith("remove")]:
        return Advice(removals[:1], say("This run is finished, so take it off the table."))
    deals_left = sight.view["stock_count"] // len(COLUMNS)
    search = Search(for_stage(tuning, deals_left))
    start = search.start((column.count(None), encode(column)) for column in sight.view["columns"])
    line = best(search.explore([start], *budget, _MOST_MOVES))
    if line.turns or (line.depth and not deals_left):
        return _advice(sight, line.known_part().steps())
    if not deals_left:
        return _last_try(sight, search.explore([start], budget.most, budget.most, _MOST_MOVES))

    search = Search(for_stage(tuning, deals_left, dealing=True))
    start = search.start(line.cards)
    last = best(search.explore([start], budget.patience, budget.most // 2, _MOST_BEFORE_A_DEAL))
    last = ready(search, last, moves_come_first(sight.options))
    steps = line.steps() + last.known_part().steps()
    if last.turns:
        return _advice(sight, steps)
    if steps:
        moves = [*_spelled(sight, steps), "deal"]
        return Advice(moves, say("No card is worth turning up. Get ready, and then deal."))
    return Advice(["deal"], say("No card is worth turning up. Deal."))


def _last_try(sight: Sight, lines: list[Line]) -> Advice:
    """With no deal to come, a new card at any price is better than giving up."""
    if hopes := [line for line in lines if line.turns or line.score < lines[0].score]:
        return _advice(sight, best(hopes).known_part().steps())
    return Advice(
        [], say("No move seems to get any further. You could undo, or try the deal again.")
    )


def _advice(sight: Sight, steps: list[Line]) -> Advice:
    columns, end = sight.view["columns"], steps[-1]
    gone = sum(map(len, columns)) - sum(len(stack.cards) for stack in end.stacks)
    why = reason(len(steps), gone // FULL_RUN, end.gaps > columns.count([]), end.turns)
    return Advice(_spelled(sight, steps), why)


def _spelled(sight: Sight, steps: list[Line]) -> list[str]:
    # No move may follow a new card, so a run that is finished then is left for the next hint.
    auto_remove = sight.options["auto_remove"]
    return [move for step in steps for move in step.spelled(auto_remove or step.turns)]

"""A player that sees every card. It finds the wins that make a deal `winnable`."""

from heapq import nsmallest

from games.catalog.spider import moves
from games.catalog.spider.dealing import ready
from games.catalog.spider.legal import legal_moves
from games.catalog.spider.search import Line, Search, best
from games.catalog.spider.stacks import encode
from games.catalog.spider.state import COLUMNS, State
from games.catalog.spider.weights import DEALS, for_stage, tuned

# By the number of suits: the positions to look on from between two deals.
_BUDGET = {1: 400, 2: 1000, 4: 2000}
_WAYS_TO_DEAL = 40
_MOST_MOVES = 150


def solve(state: State, suits: int) -> list[str] | None:
    """Try briefly. It is quicker to go on to another deal than to persist with a hard one."""
    budget, stock = _BUDGET[suits], encode(state.stock)
    search = _search(DEALS)
    starts = [search.start((len(down), encode(down + up)) for down, up in state.columns)]
    for deals_left in reversed(range(DEALS)):
        lines = search.explore(starts, budget // 2, budget, _MOST_MOVES)
        tidiest = nsmallest(_WAYS_TO_DEAL, lines, key=lambda line: line.score)
        ways = [ready(search, line, state.moves_first) for line in tidiest]
        search = _search(deals_left)
        starts = [_dealt(search, line, stock[: len(COLUMNS)]) for line in ways]
        stock = stock[len(COLUMNS) :]
    end = best(search.explore(starts, budget, 2 * budget, _MOST_MOVES))
    return _played(state, end) if end.gaps == len(COLUMNS) else None


def _search(deals_left: int) -> Search:
    """A card that turns up is no news to this player."""
    return Search(for_stage(tuned(), deals_left)._replace(after_turning=100, turning=0))


def _dealt(search: Search, line: Line, row: bytes) -> Line:
    columns = zip(line.cards, row, strict=True)
    after = search.start((down, cards + bytes([card])) for (down, cards), card in columns)
    return after._replace(before=line)


def _played(state: State, line: Line) -> list[str]:
    """Go through it by the rules, and take off each run that they leave to the player."""
    made = []
    for step in line.steps():
        move: str | None = step.spelled(auto_remove=True)[0]
        while move:
            made.append(move)
            state = moves.apply(state, move).state
            move = next((each for each in legal_moves(state) if each.startswith("remove")), None)
    return made

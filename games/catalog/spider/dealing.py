"""The moves that the rules ask for before a deal."""

from games.catalog.spider.search import Line, Move, Search, best, moves
from games.catalog.spider.state import COLUMNS


def ready(search: Search, line: Line, moves_first: bool) -> Line:
    """Make the best of them in turn, until a deal is allowed or an unknown card turns up."""
    while not _shows_unknown(line) and (due := _fillings(line) or (moves_first and _owed(line))):
        line = best(search.after(line, move) for move in due)
    return line


def _shows_unknown(line: Line) -> bool:
    return any(stack.cards and not stack.rank for stack in line.stacks)


def _fillings(line: Line) -> list[Move]:
    """A deal needs a card in every column, if there are enough."""
    sizes = [len(stack.cards) for stack in line.stacks]
    if not line.gaps or sum(sizes) < len(COLUMNS):
        return []
    return [
        (source, sizes.index(0), count)
        for source, stack in enumerate(line.stacks)
        for count in range(1, min(stack.run, sizes[source] - 1) + 1)
    ]


def _owed(line: Line) -> list[Move]:
    """Give the moves that hold up a deal, as `legal.owed_card` counts them."""
    owed = []
    for source, target, count in moves(line.stacks):
        stack = line.stacks[source]
        under, card = stack.cards[stack.down : -count], stack.cards[-count]
        is_loose = under[-1] % 16 != card % 16 + 1 if under else stack.down > 0
        if is_loose and line.stacks[target].cards:
            owed.append((source, target, count))
    return owed

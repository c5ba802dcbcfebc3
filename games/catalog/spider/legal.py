"""The moves that are open."""

from games.catalog.spider.state import COLUMNS, FULL_RUN, State
from games.engine.cards import RANK


def legal_moves(state: State) -> list[str]:
    moves = []
    for source, column in zip(COLUMNS, state.columns, strict=True):
        run = column.run
        for target, other in zip(COLUMNS, state.columns, strict=True):
            if run and not other.up:
                moves += [f"move {source} {target} {count}" for count in range(1, run + 1)]
            elif run and 1 <= (count := RANK[other.up[-1]] - RANK[column.up[-1]]) <= run:
                moves.append(f"move {source} {target} {count}")
        if run == FULL_RUN:
            moves.append(f"remove {source}")
    return [*moves, "deal"] if state.stock and not gap_blocks_deal(state) else moves


def gap_blocks_deal(state: State) -> bool:
    """An empty column must be filled first, unless there are too few cards to fill them all."""
    sizes = [len(column.down) + len(column.up) for column in state.columns]
    return 0 in sizes and sum(sizes) >= len(COLUMNS)

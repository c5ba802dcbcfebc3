"""Analyse games of Spite and Malice between bots, and give each level's mean luck and skill.

    python -m bench.spite_analysis GAMES

`easy`, `normal` and `expert` meet each other in turn, in both presets and from both seats.
If it is interrupted, it reports on the games so far.
"""

import sys
import time
from collections import defaultdict
from contextlib import suppress
from datetime import UTC, datetime
from itertools import cycle, permutations, product
from statistics import median

from bench.spite_match import RULES, estimate
from games.engine.autoplay import play_turn
from games.engine.fairness import digest
from games.engine.options import read_options
from games.engine.table import Table
from games.history.analysis import SeatAnalysisShape, analyse

LEVELS = ("easy", "normal", "expert")
NO_TIME = datetime(2000, 1, 1, tzinfo=UTC)


def play(preset: str, levels: tuple[str, ...], seed: str) -> Table:
    options, entropy = read_options(RULES, {"rules": preset}, 2), [digest("")] * 2
    table = Table.start(RULES, options, secret=digest(seed), entropy=entropy, at=NO_TIME, seed=seed)
    while table.turn:
        table = play_turn(table, RULES.bots[levels[table.turn.seat]], lambda _: [], NO_TIME, "bot")
    return table


def main(games: int) -> None:
    meetings = cycle(product(("classic", "family"), permutations(LEVELS, 2)))
    by_level: dict[str, list[SeatAnalysisShape]] = defaultdict(list)
    lucks, seconds = [], []
    with suppress(KeyboardInterrupt):
        for number, (preset, levels) in zip(range(games), meetings, strict=False):
            table = play(preset, levels, f"analysis-{number}")
            began = time.process_time()
            seats = analyse(RULES, table.unsaved, table.secret, table.seed)["seats"]
            seconds.append(time.process_time() - began)
            lucks.append([seat["luck"] for seat in seats])
            for level, seat in zip(levels, seats, strict=True):
                by_level[level].append(seat)
    print(f"{len(lucks)} games: median {median(seconds):.2f} s, longest {max(seconds):.2f} s")
    usual = median(abs(luck) for pair in lucks for luck in pair)
    print(f"luck {estimate(lucks)} points, and its median size {100 * usual:.0f}")
    for level, seats in by_level.items():
        luck = estimate([[seat["luck"]] for seat in seats])
        skill = estimate([[seat["skill"]] for seat in seats])
        print(f"{level}, {len(seats)} games: luck {luck}, skill {skill}")


if __name__ == "__main__":
    main(int(sys.argv[1]))

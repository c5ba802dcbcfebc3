"""The built-in bots' fixed ratings. docs/play/ratings.md says how they were measured."""

from games.catalog import GAMES
from games.ratings.ladders import Ladder
from games.ratings.strength import START, Strength

SETTLED = 50.0  # about the deviation of someone who has played many games

# In the order of the game's levels.
_MEANS = {
    Ladder("spite_and_malice", "classic"): (965, START, 1635, 1755),
    Ladder("spite_and_malice", "family"): (1026, START, 1621, 1710),
    Ladder("spite_and_malice", "partners"): (1340, START, 1547, 1547),
    Ladder("spit_in_the_ocean", "fixed_limit"): (835, START, 1574),
    Ladder("spoons", "live"): (1146, START, 2219),
    Ladder("speed", "live"): (1029, START, 1922),
}


def levels(ladder: Ladder) -> dict[str, Strength]:
    means = zip(GAMES[ladder.game].bots, _MEANS[ladder], strict=True)
    return {level: Strength(mean, SETTLED, fixed=True) for level, mean in means}

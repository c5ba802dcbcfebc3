"""The bots. They are asked only on their turns, so they leave saying `spit` to people."""

from collections.abc import Mapping
from random import Random

from games.catalog.spit_in_the_ocean import ranking
from games.catalog.spit_in_the_ocean.equity import plain_discards
from games.catalog.spit_in_the_ocean.expert import expert
from games.catalog.spit_in_the_ocean.ranking import STRAIGHT, THREE, Value
from games.catalog.spit_in_the_ocean.state import DRAW, FIRST_BETS
from games.engine.cards import in_deck_order
from games.engine.rules import EXPERT, Bot, Sight

# The least that `normal` bets, raises and calls with. Everyone has a pair, thanks to the spit.
_BEFORE_DRAW = Value(THREE, (8,)), Value(STRAIGHT, ()), Value(ranking.PAIR, (13,))
_AFTER_DRAW = Value(THREE, (13,)), Value(ranking.FULL_HOUSE, ()), Value(THREE, (8,))


def easy(sight: Sight, rng: Random) -> str:
    """Stay in to the end, bet on a whim, and draw at random."""
    if sight.view["phase"] == DRAW:
        return rng.choice(sight.legal_moves)
    bold = rng.random() < 0.2
    return _first(sight, *(("bet", "raise") if bold else ()), "check", "call", "spit")


def normal(sight: Sight, rng: Random) -> str:
    """Bet by the strength of the hand, and draw to improve it."""
    if sight.legal_moves == ["spit"]:
        return "spit"
    cards = ranking.naturals(sight.view["players"][sight.you]["hand"], sight.view["spit"])
    value = ranking.value(cards)
    if sight.view["phase"] == DRAW:
        return " ".join(["draw", *in_deck_order(plain_discards(cards, value))])
    limits = _BEFORE_DRAW if sight.view["phase"] == FIRST_BETS else _AFTER_DRAW
    wanted = [
        move for move, least in zip(("bet", "raise", "call"), limits, strict=True) if value >= least
    ]
    return _first(sight, *wanted, "check", "fold")


def stand_in(sight: Sight) -> str:
    return _first(sight, "check", "fold", "draw")


LEVELS: Mapping[str, Bot] = {"easy": easy, "normal": normal, EXPERT: expert}


def _first(sight: Sight, *moves: str) -> str:
    return next(move for move in moves if move in sight.legal_moves)

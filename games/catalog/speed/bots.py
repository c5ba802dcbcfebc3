"""The bots, and how quick they are."""

from collections.abc import Mapping
from random import Random

from games.catalog.speed.play import adjoins
from games.engine.rules import EXPERT, Bot, Sight

SECONDS = {"easy": 2.8, "normal": 1.4, EXPERT: 0.8}  # to see a play and make it


def easy(sight: Sight, rng: Random) -> str:
    return rng.choice(sight.legal_moves)


def normal(sight: Sight, rng: Random) -> str:
    """Play the card that most of the others can follow."""
    hand = sight.view["players"][sight.you]["hand"]

    def followers(move: str) -> int:
        return sum(adjoins(played, card) for played in move.split()[1:2] for card in hand)

    return max(sight.legal_moves, key=followers)


LEVELS: Mapping[str, Bot] = {"easy": easy, "normal": normal, EXPERT: normal}

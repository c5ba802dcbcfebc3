"""The two presets, and the house rules that vary them."""

from common.refusals import Invalid
from common.values import Json
from games.engine.rules import Preset

PRESETS = (
    Preset(
        "Classic",
        "Kings are wild, and any card goes on a side pile. The easier one to learn.",
        range(2, 5),
        {"rules": "classic"},
    ),
    Preset(
        "Family",
        "Jokers are wild, aces and twos must be played, and side piles run downwards. For two.",
        range(2, 3),
        {"rules": "family"},
    ),
)
SHORT_GAME = {"payoff_size": 10}

_LOW_RANKS = {
    "type": "array",
    "items": {"type": "string", "enum": ["A", "2"], "x-labels": ["Aces", "Twos"]},
    "uniqueItems": True,
}

OPTIONS: dict[str, Json] = {
    "rules": {
        "title": "Rules",
        "description": "The preset, which gives every option that you leave out.",
        "type": "string",
        "enum": ["classic", "family"],
        "x-labels": ["Classic", "Family"],
        "default": "classic",
    },
    "payoff_size": {
        "title": "Cards in each pay-off pile",
        "description": "Fewer cards make a shorter game.",
        "type": "integer",
        "minimum": 10,
        "maximum": 26,
    },
    "center_stacks": {
        "title": "Center stacks",
        "description": "How many can be under way at once.",
        "type": "integer",
        "minimum": 1,
        "maximum": 8,
    },
    "wild_not_as": {
        "title": "Wilds cannot stand for",
        "description": "Ranks for which only the real card will do.",
        **_LOW_RANKS,
    },
    "forced": {
        "title": "Must be played when they fit",
        "description": "The turn cannot end while one of these could be played.",
        **_LOW_RANKS,
    },
    "side_order": {
        "title": "Side piles take",
        "description": "What may be discarded on a side pile that has cards.",
        "type": "string",
        "enum": ["any", "descending"],
        "x-labels": ["Any card", "Same or one lower"],
    },
    "recycle": {
        "title": "Full stacks go back into the stock",
        "description": "When a finished center stack is shuffled back in.",
        "type": "string",
        "enum": ["at_once", "when_empty"],
        "x-labels": ["At once", "When it runs out"],
    },
    "on_blocked": {
        "title": "If the game jams",
        "description": "The result of a game that ends blocked or stalled.",
        "type": "string",
        "enum": ["fewest", "draw"],
        "x-labels": ["Fewest cards wins", "It is a draw"],
    },
}


def resolve(chosen: Json, seats: int) -> Json:
    family = chosen.get("rules") == "family"
    if family and seats != 2:
        raise Invalid("options.rules", f"The family rules are for 2 players, not {seats}.")
    options: Json = {
        "rules": "family" if family else "classic",
        "payoff_size": 26 if family else 20,
        "center_stacks": 8 if family else seats + 1,
        "wild_not_as": ["A", "2"] if family else [],
        "forced": ["A", "2"] if family else [],
        "side_order": "descending" if family else "any",
        "recycle": "when_empty" if family else "at_once",
        "on_blocked": "fewest",
        **chosen,
    }
    for name in ("wild_not_as", "forced"):
        options[name] = [rank for rank in "A2" if rank in options[name]]
    return options

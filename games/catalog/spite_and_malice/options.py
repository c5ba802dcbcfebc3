"""The two presets, and the house rules that vary them."""

from common.messages import say
from common.refusals import Invalid
from common.values import Json
from games.engine.cards import DECK, RANKS
from games.engine.rules import Preset

SEATS = range(2, 7)
PRESETS = (
    Preset(
        say("Classic"),
        say("Kings are wild, and any card goes on a side pile. The easier one to learn."),
        SEATS,
        {"rules": "classic"},
    ),
    Preset(
        say("Family"),
        say(
            "Jokers are wild, aces and twos must be played, and side piles run downwards. For two."
        ),
        range(2, 3),
        {"rules": "family"},
    ),
    Preset(
        say("Partners"),
        say("Two against two. Partners sit opposite, and play from each other's piles."),
        range(4, 5),
        {"rules": "classic", "partners": True},
    ),
)
SHORT_GAME = {"payoff_size": 10}
LATER_OPTIONS = ("partners", "handicap", "jokers", "keep_wilds")

_PILE_SIZE = {"type": "integer", "minimum": 5, "maximum": 30}
_RANK_LABELS = [
    *(say("Aces"), say("Twos"), say("Threes"), say("Fours"), say("Fives"), say("Sixes")),
    *(say("Sevens"), say("Eights"), say("Nines"), say("Tens")),
    *(say("Jacks"), say("Queens"), say("Kings")),
]


def _some_ranks(highest: int) -> Json:
    ranks = {"type": "string", "enum": list(RANKS[:highest]), "x-labels": _RANK_LABELS[:highest]}
    return {"type": "array", "items": ranks, "uniqueItems": True}


OPTIONS: dict[str, Json] = {
    "rules": {
        "title": say("Rules"),
        "description": say("The preset, which gives every option that you leave out."),
        "type": "string",
        "enum": ["classic", "family"],
        "x-labels": [say("Classic"), say("Family")],
        "default": "classic",
    },
    "partners": {
        "title": say("Partners"),
        "description": say("The first and third seats play the second and fourth."),
        "type": "boolean",
        "enum": [False, True],
        "x-labels": [say("Each for themselves"), say("Two against two")],
        "default": False,
    },
    "payoff_size": {
        "title": say("Cards in each pay-off pile"),
        "description": say("Fewer cards make a shorter game."),
        **_PILE_SIZE,
    },
    "handicap": {
        "title": say("Handicap"),
        "description": say("A pay-off pile of its own size for each seat."),
        "type": "array",
        "items": _PILE_SIZE,
        "x-each-seat": "payoff_size",  # the option that it stands in for
        "default": [],
    },
    "center_stacks": {
        "title": say("Center stacks"),
        "description": say("How many can be under way at once."),
        "type": "integer",
        "minimum": 1,
        "maximum": 8,
    },
    "jokers": {
        "title": say("Extra jokers"),
        "description": say("They are shuffled in, and are wild."),
        "type": "integer",
        "minimum": 0,
        "maximum": 12,
        "default": 0,
    },
    "wild_not_as": {
        "title": say("Wilds cannot stand for"),
        "description": say("Ranks for which only the real card will do."),
        **_some_ranks(13),
        "x-only-with": {"K": {"rules": "family"}},  # a classic stack ends at the queen
    },
    "forced": {
        "title": say("Must be played when they fit"),
        "description": say("The turn cannot end while one of these could be played."),
        **_some_ranks(2),
    },
    "side_order": {
        "title": say("Side piles take"),
        "description": say("What may be discarded on a side pile that has cards."),
        "type": "string",
        "enum": ["any", "descending"],
        "x-labels": [say("Any card"), say("Same or one lower")],
    },
    "keep_wilds": {
        "title": say("If only a wild can be discarded"),
        "description": say("The printed family rules let you keep it."),
        "type": "boolean",
        "enum": [False, True],
        "x-labels": [say("It must be"), say("You may pass")],
        "default": False,
    },
    "recycle": {
        "title": say("Full stacks go back into the stock"),
        "description": say("When a finished center stack is shuffled back in."),
        "type": "string",
        "enum": ["at_once", "when_empty"],
        "x-labels": [say("At once"), say("When it runs out")],
    },
    "on_blocked": {
        "title": say("If the game jams"),
        "description": say("The result of a game that ends blocked or stalled."),
        "type": "string",
        "enum": ["fewest", "draw"],
        "x-labels": [say("Fewest cards wins"), say("It is a draw")],
    },
}


def resolve(chosen: Json, seats: int) -> Json:
    family = chosen.get("rules") == "family"
    if family and seats != 2:
        raise Invalid(
            "options.rules", say("The family rules are for 2 players, not {seats}.", seats=seats)
        )
    if chosen.get("partners") and seats != 4:
        raise Invalid(
            "options.partners", say("Partners are for 4 players, not {seats}.", seats=seats)
        )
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
    built = RANKS if family else RANKS[:-1]
    for name in ("wild_not_as", "forced"):
        options[name] = [rank for rank in built if rank in options[name]]
    if len(options["wild_not_as"]) == len(built):
        raise Invalid("options.wild_not_as", say("A wild must be able to stand for some rank."))
    if "handicap" in options:
        options["handicap"] = list(map(int, options["handicap"]))
    _check_piles(options, seats)
    return options


def pile_sizes(options: Json, seats: int) -> list[int]:
    sizes: list[int] = options.get("handicap", [options["payoff_size"]] * seats)
    return sizes


def has_later_range(options: Json, seats: int) -> bool:
    """Say whether the seats, or an option of the first release, go beyond what it allowed."""
    ranks = set(options["wild_not_as"])
    return seats > 4 or not 10 <= options["payoff_size"] <= 26 or not ranks <= {"A", "2"}


def _check_piles(options: Json, seats: int) -> None:
    sizes = pile_sizes(options, seats)
    if len(sizes) != seats:
        raise Invalid(
            "options.handicap",
            say(
                "A handicap needs a size for each of the {seats} seats, not for {given}.",
                seats=seats,
                given=len(sizes),
            ),
        )
    if options["rules"] == "family" and sum(sizes) > len(DECK):
        raise Invalid(
            "options.handicap" if "handicap" in options else "options.payoff_size",
            say(
                "The family's pay-off piles come from one deck, so together they hold at most 52 "
                "cards, not {total}.",
                total=sum(sizes),
            ),
        )

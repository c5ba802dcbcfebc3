"""How many suits, and deals that are given card by card."""

from collections import Counter

from common.messages import joined, say, say_count, sentences
from common.refusals import Invalid, quoted
from common.values import Json
from games.engine.cards import RANK, RANKS, Pile, in_deck_order, read_words
from games.engine.rules import WINNABLE, Preset

_SUITS = {1: "s", 2: "hs", 4: "cdhs"}

PRESETS = (
    Preset(
        say("One suit"),
        say("Most deals can be won. The one to learn on."),
        range(1, 2),
        {"suits": 1},
    ),
    Preset(
        say("Two suits"),
        say("Hearts and spades. It takes some planning."),
        range(1, 2),
        {"suits": 2},
    ),
    Preset(say("Four suits"), say("The full game, and a hard one."), range(1, 2), {"suits": 4}),
)

OPTIONS: dict[str, Json] = {
    "suits": {"title": say("Suits"), "type": "integer", "enum": list(_SUITS), "default": 4},
    "auto_remove": {
        "title": say("A finished run leaves"),
        "type": "boolean",
        "enum": [True, False],
        "x-labels": [say("By itself"), say("When I say")],
        "default": True,
    },
    "deal_when": {
        "title": say("You may deal"),
        "description": say("The printed rules make you play on until no move is left."),
        "type": "string",
        "enum": ["any_time", "no_move_left"],
        "x-labels": [say("At any time"), say("When no move is left")],
        "default": "any_time",
    },
    WINNABLE: {
        "title": say("The deal"),
        "type": "boolean",
        "enum": [False, True],
        "x-labels": [say("Any shuffle"), say("One that can be won")],
        "default": False,
    },
    "layout": {
        "title": say("A given deal"),
        "description": say(
            "The 104 cards, top first, such as: Ks 10♠ 4s … Leave it out for a shuffle."
        ),
        "type": ["array", "string", "null"],
        "default": None,
    },
}

WINNABLE_OPTIONS = [
    {WINNABLE: True, "deal_when": deal_when, "auto_remove": auto_remove, "suits": suits}
    for deal_when in OPTIONS["deal_when"]["enum"]
    for auto_remove in OPTIONS["auto_remove"]["enum"]
    for suits in _SUITS
]


def pack(suits: int) -> Pile:
    return tuple(rank + suit for suit in _SUITS[suits] for rank in RANKS) * (8 // suits)


def moves_come_first(options: Json) -> bool:
    return options.get("deal_when") == "no_move_left"


def resolve(chosen: Json) -> Json:
    options = {"suits": 4, "auto_remove": True, "layout": None, **chosen}
    if options["layout"] is not None:
        if options.get(WINNABLE):
            raise Invalid(
                "options.layout", say("A winnable deal is shuffled, and cannot be given.")
            )
        layout = options["layout"] = _read_cards(options["layout"])
        letters = {card[1] for card in layout}
        shown = next((count for count in _SUITS if letters == set(_SUITS[count])), None)
        if shown and chosen.get("suits", shown) != shown:
            raise Invalid(
                "options.suits",
                say(
                    "That is a {suits}-suit layout, and the game is set to {chosen}. Change the "
                    "suits.",
                    suits=shown,
                    chosen=chosen["suits"],
                ),
            )
        options["suits"] = shown or options["suits"]
        _check_pack(layout, options["suits"])
    return options


def _read_cards(given: str | list[object]) -> list[str]:
    cards = (
        read_words(given.replace(";", " ")) if isinstance(given, str) else list(map(_one, given))
    )
    for place, card in enumerate(cards, 1):
        if card not in RANK:
            raise Invalid(
                "options.layout",
                say(
                    "Card {number} of the layout, {text}, is not a card.",
                    number=place,
                    text=quoted(card),
                ),
            )
    return cards


def _one(given: object) -> str:
    return " ".join(read_words(str(given)))


def _check_pack(layout: list[str], suits: int) -> None:
    have, need = Counter(layout), Counter(pack(suits))
    if have != need:
        missing, spare = _counted(need - have), _counted(have - need)
        detail = sentences(
            say_count(
                "The layout has {count} card, and is not the {suits}-suit pack of 104.",
                "The layout has {count} cards, and is not the {suits}-suit pack of 104.",
                len(layout),
                suits=suits,
            ),
            missing and say("Missing: {cards}.", cards=missing),
            spare and say("Too many: {cards}.", cards=spare),
        )
        raise Invalid("options.layout", detail)


def _counted(cards: Counter[str]) -> str:
    return joined(", ", [_times(card, cards[card]) for card in in_deck_order(cards)])


def _times(card: str, count: int) -> str:
    return card if count == 1 else say("{card} ({times} times)", card=card, times=count)

"""The view and the effects, described for the authors of clients."""

from common.values import Json
from games.catalog.spit_in_the_ocean.state import DEAL, DRAW, FIRST_BETS, SECOND_BETS
from games.engine.schemas import (
    CARD,
    CARDS,
    FLAG,
    HAND,
    NUMBER,
    NUMBERS,
    TEXT,
    about,
    many,
    maybe,
    one_of,
    record,
)

_BETS = ("check", "call", "bet", "raise", "fold")
_SHOWN = {"seat": NUMBER, "cards": CARDS, "name": TEXT}
_POT = {"chips": NUMBER, "winners": NUMBERS}

_PLAYER = record(
    "Player",
    chips=NUMBER,
    hand=HAND,
    hand_count=NUMBER,
    in_hand=FLAG,
    paid=about(NUMBER, "In this hand."),
    bet=about(NUMBER, "In this round of betting."),
    said=about(maybe(TEXT), "Its latest of check, bet, call, raise and fold; null after a draw."),
    drew=maybe(NUMBER),
    left=about(FLAG, "It is out of the game."),
)
_COSTS: Json = record("Costs", **dict.fromkeys(_BETS, NUMBER)) | {"required": []}
_LAST_HAND = record(
    "LastHand",
    hand=NUMBER,
    spit=maybe(CARD),
    shown=many(record("ShownHand", **_SHOWN)),
    pots=many(record("Pot", **_POT)),
)
VIEW = record(
    "View",
    hand=about(NUMBER, "Its number in the match."),
    phase=one_of(DEAL, FIRST_BETS, DRAW, SECOND_BETS),
    dealer=NUMBER,
    spit=maybe(CARD),
    pot=NUMBER,
    costs=about(_COSTS, "The chips that each move would put in, for the seat that is to bet."),
    holding=about(maybe(TEXT), "What your hand makes, in words."),
    players=many(_PLAYER),
    last_hand=maybe(_LAST_HAND),
)
EFFECTS = {
    "anted": {"hand": NUMBER, "dealer": NUMBER, "antes": NUMBERS},
    "dealt": {"seat": NUMBER, "card": CARD},
    "spit": {"seat": about(maybe(NUMBER), "Who called for it, if anyone did."), "card": CARD},
    "turn": {"seat": NUMBER},
    "acted": {"seat": NUMBER, "move": one_of(*_BETS), "chips": NUMBER, "all_in": FLAG},
    "drew": {"seat": NUMBER, "count": NUMBER, "discards": CARDS, "cards": CARDS},
    "returned": {"seat": NUMBER, "chips": NUMBER},
    "showed": _SHOWN,
    "won": _POT,
}

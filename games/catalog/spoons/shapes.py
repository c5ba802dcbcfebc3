"""The view and the effects, described for the authors of clients."""

from games.catalog import readiness
from games.engine.schemas import (
    CARD,
    CARDS,
    FLAG,
    HAND,
    NUMBER,
    NUMBERS,
    about,
    many,
    maybe,
    record,
)

_ROUND = {"round": NUMBER, "loser": NUMBER, "grabbed": about(NUMBERS, "The seats, in order.")}

_PLAYER = record(
    "Player",
    lives=NUMBER,
    hand=HAND,
    hand_count=NUMBER,
    queue_count=about(NUMBER, "The cards that have been passed to it, and not yet taken."),
    has_spoon=about(maybe(FLAG), "Null unless it is you."),
)
VIEW = record(
    "View",
    awaited=readiness.AWAITED,
    round=NUMBER,
    dealer=NUMBER,
    spoons=about(NUMBER, "Those left on the table."),
    stock_count=NUMBER,
    discard_count=NUMBER,
    players=many(_PLAYER),
    last_round=maybe(record("LastRound", **_ROUND)),
)
EFFECTS = {
    **readiness.EFFECT_FIELDS,
    "dealt": {"seat": NUMBER, "cards": CARDS},
    "passed": {"seat": NUMBER, "card": CARD},
    "took": {"seat": NUMBER, "card": CARD},
    "grabbed": {"seat": NUMBER},
    "hurried": {},
    "round_lost": _ROUND,
}

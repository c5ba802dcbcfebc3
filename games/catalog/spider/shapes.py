"""The view and the effects, described for the authors of clients."""

from games.engine.cards import SUITS
from games.engine.schemas import CARD, CARDS, FLAG, NUMBER, TEXT, about, many, maybe, one_of, record

VIEW = record(
    "View",
    columns=about(many(many(maybe(CARD))), "Each bottom first. A face-down card is null."),
    stock_count=NUMBER,
    removed=about(many(one_of(*SUITS)), "The suit of each finished run."),
    score=NUMBER,
    assisted=about(FLAG, "An undo has shown a hidden card."),
)
EFFECTS = {
    "laid_out": {"cards": CARDS},
    "moved": {"from": TEXT, "to": TEXT, "cards": CARDS},
    "turned": {"column": TEXT, "card": CARD},
    "dealt": {"cards": CARDS},
    "removed": {"column": TEXT, "suit": one_of(*SUITS)},
}

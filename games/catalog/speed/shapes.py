"""The view and the effects, described for the authors of clients."""

from games.catalog import readiness
from games.engine.schemas import CARD, CARDS, HAND, NUMBER, NUMBERS, PILES, TEXT, many, record

VIEW = record(
    "View",
    awaited=readiness.AWAITED,
    center=PILES,
    reserve_counts=NUMBERS,
    players=many(record("Player", hand=HAND, hand_count=NUMBER, draw_count=NUMBER)),
)
EFFECTS = {
    **readiness.EFFECT_FIELDS,
    "played": {"seat": NUMBER, "card": CARD, "to": TEXT},
    "drew": {"seat": NUMBER, "cards": CARDS},
    "flipped": {"cards": CARDS},
}

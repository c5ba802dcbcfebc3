"""Cards are text: a rank and a suit, such as `Td`, or `Jk` for a joker."""

import unicodedata
from collections.abc import Iterable

Card = str
Pile = tuple[Card, ...]  # bottom first

RANKS = "A23456789TJQK"
SUITS = "cdhs"
JOKER = "Jk"
DECK: Pile = tuple(rank + suit for suit in SUITS for rank in RANKS)
RANK = {card: RANKS.index(card[0]) + 1 for card in DECK}  # ace 1, king 13

_PLACE = {card: place for place, card in enumerate((*DECK, JOKER))}
_RANK_NAMES = ("ace", *(str(pips) for pips in range(2, 11)), "jack", "queen", "king")
SUIT_NAMES = dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True))
_SPELLINGS = {card.lower(): card for card in _PLACE} | {
    "joker": JOKER,
    **{f"10{suit}": f"T{suit}" for suit in SUITS},
}
# Phones put an invisible variation selector after a suit symbol.
_TYPED = str.maketrans("♣♦♥♠♧♢♡♤,", "cdhscdhs ", "\ufe0e\ufe0f\u200b\ufeff")


def in_deck_order(cards: Iterable[Card]) -> Pile:
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def read_words(text: str) -> list[str]:
    """Split typed text into lower-case words, with each card in its usual spelling."""
    words = unicodedata.normalize("NFKC", text).lower().translate(_TYPED).split()
    return [_SPELLINGS.get(word, word) for word in words]


def a_rank(rank: int) -> str:
    """Name a rank as a player would: "an ace", "a 5"."""
    return f"{'an' if rank in (1, 8) else 'a'} {_RANK_NAMES[rank - 1]}"


def the_card(card: Card) -> str:
    """Name a card as a player would: "the 7 of hearts", "a joker"."""
    if card == JOKER:
        return "a joker"
    return f"the {_RANK_NAMES[RANK[card] - 1]} of {SUIT_NAMES[card[1]]}"

"""Shuffles that anyone can repeat, in any language, from the game's seed."""

from collections.abc import Iterable
from hashlib import sha256

from games.engine.cards import Card, Pile, in_deck_order


def shuffled(cards: Iterable[Card], seed: str, number: int) -> Pile:
    """Make the game's shuffle `number`, counted from 0. The first card is the top one."""
    ordered = in_deck_order(cards)
    prefix = f"{seed}:{number}:".encode()
    digests = [sha256(b"%b%d" % (prefix, place)).digest() for place in range(len(ordered))]
    return tuple([ordered[place] for place in sorted(range(len(ordered)), key=digests.__getitem__)])


def first_dealer(seed: str, seats: int) -> int:
    return int.from_bytes(sha256(f"{seed}:dealer".encode()).digest(), "big") % seats

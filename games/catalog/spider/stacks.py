"""A column as the search holds it, and how untidy it is."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from games.catalog.spider.state import FULL_RUN
from games.catalog.spider.weights import Weights
from games.engine.cards import RANK, SUITS, Card

_KING = 13
_MISFIT_WORK, _HALF_WAY_WORK = 100, 200

# The number of face-down cards, and a byte for each card: its suit times 16 plus its rank.
# A card that is not known is 0, so it fits nowhere and nothing fits on it.
Cards = tuple[int, bytes]


@dataclass(slots=True, eq=False)
class Stack:
    """A search makes only one for the same cards, so each is weighed once."""

    down: int
    cards: bytes
    rank: int  # of the last card
    run: int
    cost: int
    key: int
    end: int  # a 1 in the hex digit for its rank, if a card can go on it


def encode(cards: Iterable[Card | None]) -> bytes:
    return bytes(SUITS.index(card[1]) * 16 + RANK[card] if card else 0 for card in cards)


def weigh(down: int, cards: bytes, key: int, weights: Weights) -> Stack:
    if not cards:
        return Stack(0, cards, 0, 0, 0, key, 0)
    w, first, last = weights, cards[down] % 16, cards[-1] % 16
    cost = w.card * len(cards) + w.end_rank * last + w.ends_in_ace * (last == 1)
    cost += w.face_down * down + w.any_face_down * (down > 0) + w.two_face_down * (down > 1)
    if not first:
        cost += w.unknown
    elif down:
        cost += w.cover_rank * first + w.cover_king * (first == _KING)
    else:
        cost += w.floor_rank * first + w.floor_king * (first == _KING)

    run, halves, other_suits, misfits, kings = 1, 0, 0, 0, int(first == _KING)
    for under, over in pairwise(cards[down:]):
        if under == over + 1:
            run += 1
            continue
        halves += run * (FULL_RUN - run)
        run, buried, rank = 1, under % 16, over % 16
        if buried == rank + 1:
            other_suits += 1
            cost += w.other_suit + w.other_suit_rank * rank
        else:
            misfits += 1
            kings += rank == _KING
            cost += w.misfit + w.misfit_rank * rank + w.buried_rank * buried
            cost += w.misfit_higher * (rank > buried) + w.misfit_king * (rank == _KING)
    cost += w.half_run * (halves + run * (FULL_RUN - run)) // 10

    work = _MISFIT_WORK * misfits + max(0, w.work_other_suit) * other_suits
    work += max(0, w.work_king) * kings
    if down:
        cost += w.digging * work // (work + _HALF_WAY_WORK)
        work += max(0, w.work_face_down) * down
    cost += w.emptying * work // (work + _HALF_WAY_WORK)
    return Stack(down, cards, last, run if last else 0, cost, key, 16**last if last > 1 else 0)

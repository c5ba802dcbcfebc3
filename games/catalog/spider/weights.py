"""What the search counts against a position. `bench/tune_spider.py` finds the numbers."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

DEALS = 5
FILE = Path(__file__).with_name("weights.json")

# For each weight: with a full stock, with an empty one, and what is added just before a deal.
Tuning = dict[str, list[int]]


class Weights(NamedTuple):
    """All are whole numbers, so every machine makes the same moves. `_rank` is for each rank."""

    face_down: int
    any_face_down: int
    two_face_down: int
    unknown: int  # a card that the plan turns up
    card: int
    floor_rank: int  # the first card of a column
    floor_king: int
    cover_rank: int  # the card on the face-down ones
    cover_king: int
    other_suit: int  # a card on the next rank up, of another suit
    other_suit_rank: int
    misfit: int  # a card on any other rank
    misfit_rank: int
    buried_rank: int
    misfit_king: int
    misfit_higher: int
    half_run: int  # most for a run of middling length, so that long ones are made longer
    ends_in_ace: int
    end_rank: int
    # These two level off as a column's work grows, so the mess gathers in a few columns.
    emptying: int
    digging: int
    work_face_down: int  # a misfit is 100 of work
    work_other_suit: int
    work_king: int
    gap: int  # gaps count in a position's favour
    any_gap: int
    two_gaps: int
    gap_spent: int  # is taken back in the order of the search, or it would never use a gap
    move: int
    after_turning: int  # the percentage that counts of what is gained after the first new card
    turning: int
    variety: int  # for each rank that has a place to go, since the next card may be of any


@cache
def tuned() -> Tuning:
    tuning: Tuning = json.loads(FILE.read_text())
    return tuning


def for_stage(tuning: Tuning, deals_left: int, *, dealing: bool = False) -> Weights:
    weights = Weights(
        **{
            name: (full * deals_left + empty * (DEALS - deals_left)) // DEALS + extra * dealing
            for name, (full, empty, extra) in tuning.items()
        }
    )
    return weights._replace(move=max(1, weights.move))

"""The bots, and how quick they are."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from games.catalog.readiness import human_pace
from games.catalog.spoons.play import State, card_moves, may_grab
from games.engine.rules import EXPERT, Bot, Cue, Sight

# "notice" is how long a missing spoon goes unseen, while the bot goes on passing.
_SECONDS = {
    "easy": {"pass": 1.2, "take": 0.6, "grab": 1.5, "notice": 3.5},
    "normal": {"pass": 0.8, "take": 0.4, "grab": 0.8, "notice": 1.8},
    EXPERT: {"pass": 0.5, "take": 0.3, "grab": 0.5, "notice": 0.9},
}
_GIVES_UP_A_PAIR = 0.04  # or two who collect the same rank would wait on each other for ever


def collect(sight: Sight, rng: Random) -> str:
    """Keep the rank that it has most of. The levels differ only in how quick they are."""
    passes = [move for move in sight.legal_moves if move.startswith("pass")]
    if not passes:
        return sight.legal_moves[0]
    held = Counter(move[-2] for move in passes)
    if max(held.values()) == 2 and rng.random() < _GIVES_UP_A_PAIR:
        return rng.choice(passes)
    return min(passes, key=lambda move: held[move[-2]])


LEVELS: Mapping[str, Bot] = dict.fromkeys(_SECONDS, collect)


def cues(state: State) -> dict[Cue, float]:
    due = {}
    for seat, (level, player) in enumerate(zip(state.bots, state.players, strict=True)):
        if not level:
            continue
        if grabs := may_grab(state, seat):
            seconds = _SECONDS[level]["grab" if player.has_four else "notice"]
            due[Cue(seat, "grab", state.round)] = human_pace(seconds, seat, player.moves)
        if (moves := card_moves(state, seat)) and not (grabs and player.has_four):
            verb = moves[0].split()[0]
            due[Cue(seat, verb, player.moves)] = human_pace(
                _SECONDS[level][verb], seat, player.moves
            )
    return due

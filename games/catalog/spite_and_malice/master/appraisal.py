"""What some moves cost, and what the cards that followed them gave."""

from collections import Counter
from collections.abc import Sequence
from math import fsum
from random import Random

from common.values import Json
from games.catalog.spite_and_malice.deal import deal
from games.catalog.spite_and_malice.expert import lines
from games.catalog.spite_and_malice.expert.lines import HAND, PAYOFFS, Line, Ranks, Step
from games.catalog.spite_and_malice.house import CENTER_STACKS, SIDE_PILES
from games.catalog.spite_and_malice.master.inputs import MOVING
from games.catalog.spite_and_malice.master.judge import Judge
from games.catalog.spite_and_malice.master.memory import Memory
from games.catalog.spite_and_malice.master.search import Search
from games.catalog.spite_and_malice.moves import apply
from games.catalog.spite_and_malice.state import State
from games.catalog.spite_and_malice.view import view
from games.engine.cards import Pile, in_deck_order
from games.engine.rules import Appraisal, Effect

_SAMPLES = 24  # of the deals or the draws that might have been
_PILES = {word: source for source, word in (*PAYOFFS.items(), *enumerate(SIDE_PILES))}


def of_deal(options: Json, state: State, effects: Sequence[Effect]) -> Appraisal:
    """A good deal for one seat is as bad for the other."""
    chance = _first_seats_chance(state, effects)
    others = (deal(options, 2, f"{state.seed}:other:{number}") for number in range(_SAMPLES))
    luck = (
        chance - fsum(_first_seats_chance(each.state, each.effects) for each in others) / _SAMPLES
    )
    return Appraisal([chance, 1 - chance], [luck, -luck], 0.0, [])


def of_moves(state: State, moves: Sequence[str], earlier: Sequence[Effect]) -> Appraisal:
    house, seat, memory = state.house, state.seat, Memory(earlier)
    search = _search(state, seat, memory)
    after, effects = state, []
    for move in moves:
        after, more, _ = apply(after, move)
        effects += more
    best, chance = search.best(), search.chance(line_of(search, moves))
    luck = [0.0, 0.0]
    if not after.result:
        shares = _search(state, after.seat, memory).scene.shares
        luck[after.seat] = _luck(after, effects, Memory([*earlier, *effects]), shares)
    first_seats = 1 - chance if seat else chance
    if not after.result and after.seat != seat:
        first_seats = between_turns(first_seats, after, [*earlier, *effects])
    return Appraisal(
        [first_seats, 1 - first_seats],
        luck,
        max(0.0, search.chance(best) - chance),
        lines.spelled(house, best, state.players[seat].hand),
    )


def between_turns(movers_view: float, state: State, effects: Sequence[Effect]) -> float:
    """Give the first seat's chance, as the mean of what the last mover and the next make of it.

    Each knows only its own hand. With one view at a time, two bad hands would draw a zigzag.
    """
    return (movers_view + _first_seats_chance(state, effects)) / 2


def _search(state: State, seat: int, memory: Memory) -> Search:
    return Search(state.house, view(state, seat), seat, memory)


def _first_seats_chance(state: State, effects: Sequence[Effect]) -> float:
    search = _search(state, state.seat, Memory(effects))
    chance = Judge(search.scene).chance(search.start, MOVING)
    return 1 - chance if state.seat else chance


def line_of(search: Search, moves: Sequence[str]) -> Line:
    house, line = search.scene.house, search.start
    for move in moves:
        if move == "pass":
            return lines.passed(line)
        verb, word, target = move.split()
        source = _PILES.get(word, HAND)
        tops = dict(line.in_reach())
        rank = house.rank[word] if source == HAND else tops.get(source, search.scene.goal)
        place = (CENTER_STACKS if verb == "play" else SIDE_PILES).index(target)
        line = line.then(house, Step(source, rank, place, verb))
    return line


def _luck(state: State, effects: Sequence[Effect], memory: Memory, shares: Ranks) -> float:
    """Give the chance of the seat to move, less its mean over the cards that could have come.

    Those are the cards that truly lay there. The `shares` are from before any came, so that each
    outcome is judged alike, and luck is zero on average however wrong the model is.
    """
    search = _search(state, state.seat, memory)
    scene, start = search.scene._replace(shares=shares), search.start
    goals = Counter([scene.goal])
    if any(effect["type"] == "turned" for effect in effects):
        rival = state.players[1 - state.seat]
        unturned = state.players[state.seat].payoff + rival.payoff[:-1]
        goals = Counter(state.house.rank[card] for card in unturned)
    draws = [effect["cards"] for effect in effects if effect["type"] == "drew"]
    # Of two draws, the first took all that was left of a stock, and so had no luck in it.
    hands = _other_hands(state, tuple(draws[-1])) if draws else Counter([start.hand])
    judges = {goal: Judge(scene._replace(goal=goal)) for goal in goals}
    mean = fsum(
        cards * times * judges[goal].chance(start._replace(hand=hand), MOVING)
        for goal, cards in goals.items()
        for hand, times in hands.items()
    ) / (goals.total() * hands.total())
    return judges[scene.goal].chance(start, MOVING) - mean


def _other_hands(state: State, drawn: Pile) -> Counter[Ranks]:
    rank, stock = state.house.rank.__getitem__, in_deck_order(state.stock + drawn)
    kept = list((Counter(state.players[state.seat].hand) - Counter(drawn)).elements())
    rng = Random(f"{state.seed}:{state.turn}:{len(stock)}")
    samples = (kept + rng.sample(stock, len(drawn)) for _ in range(_SAMPLES))
    return Counter(tuple(sorted(map(rank, hand))) for hand in samples)

"""The deal, and who starts."""

from common.values import Json
from games.catalog.spite_and_malice.house import HAND_SIZE, SIDE_PILES, House
from games.catalog.spite_and_malice.state import Player, State, swapped
from games.catalog.spite_and_malice.turns import begin_turn
from games.engine.cards import DECK, JOKER, RANK, Pile, in_deck_order
from games.engine.rules import Effect, Step
from games.engine.shuffle import shuffled


def deal(options: Json, seats: int, seed: str) -> Step[State]:
    house = House.of(options)
    payoffs, stock = _cut(
        shuffled(DECK if house.family else DECK * seats, seed, 0), seats, options["payoff_size"]
    )
    if house.family:
        stock = shuffled(stock + DECK + (JOKER,) * 4, seed, 1)
    hands, stock = _cut(stock, seats, 0 if house.family else HAND_SIZE)
    state = State(
        house=house,
        seed=seed,
        shuffles=2 if house.family else 1,
        players=tuple(
            Player(payoff[::-1], in_deck_order(hand), ((),) * len(SIDE_PILES))
            for payoff, hand in zip(payoffs, hands, strict=True)
        ),
        center=((),) * options["center_stacks"],
        stock=stock,
        set_aside=(),
        playing=tuple(range(seats)),
        seat=0,
        turn=0,
    )
    effects: list[Effect] = [
        {"type": "drew", "seat": seat, "count": len(hand), "cards": list(hand)}
        for seat, hand in enumerate(hands)
        if hand
    ]
    while len(highest := _highest(state)) > 1:
        # The tied cards are not named: they go back under the top, where nobody may look.
        effects.append({"type": "tied", "seats": highest})
        for seat in highest:
            state = _shuffle_payoff(state, seat)
    for seat, player in enumerate(state.players):
        effects.append({"type": "turned", "seat": seat, "card": player.payoff[-1]})
    return Step(begin_turn(state, highest[0], effects), effects)


def _cut(cards: Pile, seats: int, each: int) -> tuple[list[Pile], Pile]:
    return [cards[seat * each : (seat + 1) * each] for seat in range(seats)], cards[seats * each :]


def _highest(state: State) -> list[int]:
    ranks = [RANK[player.payoff[-1]] for player in state.players]
    return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]


def _shuffle_payoff(state: State, seat: int) -> State:
    player = state.players[seat]
    player = player._replace(payoff=shuffled(player.payoff, state.seed, state.shuffles)[::-1])
    return state._replace(players=swapped(state.players, seat, player), shuffles=state.shuffles + 1)

"""Drawing from the stock, and putting cards back into it."""

from games.catalog.spite_and_malice.house import HAND_SIZE
from games.catalog.spite_and_malice.state import Player, State, swapped
from games.engine.cards import Pile, in_deck_order
from games.engine.rules import Effect
from games.engine.shuffle import shuffled


def draw(state: State, effects: list[Effect]) -> State:
    """Fill the hand of the seat whose turn it is, as far as there are cards."""
    player = state.players[state.seat]
    wanted = HAND_SIZE - len(player.hand)
    drawn = state.stock[:wanted]
    if drawn:
        player = Player(player.payoff, in_deck_order(player.hand + drawn), player.side)
        state = state._replace(
            players=swapped(state.players, state.seat, player), stock=state.stock[wanted:]
        )
        effects.append(
            {"type": "drew", "seat": state.seat, "count": len(drawn), "cards": list(drawn)}
        )
    if len(drawn) < wanted and state.set_aside:
        effects.append({"type": "restocked", "count": len(state.set_aside)})
        return draw(_new_stock(state, state.set_aside), effects)
    return state


def clear_stack(state: State, stack: int) -> State:
    full = state.center[stack]
    state = state._replace(center=swapped(state.center, stack, ()))
    if state.house.recycle_at_once:
        return _new_stock(state, state.stock + full)
    return state._replace(set_aside=state.set_aside + full)


def redeal(state: State, effects: list[Effect]) -> State:
    piles = (state.stock, state.set_aside, *state.center, *(p.hand for p in state.players))
    state = _new_stock(state, sum(piles, ()))._replace(
        players=tuple(player._replace(hand=()) for player in state.players),
        center=((),) * len(state.center),
        stuck=(),
    )
    effects.append({"type": "redealt", "count": len(state.stock)})
    return state


def _new_stock(state: State, cards: Pile) -> State:
    return state._replace(
        stock=shuffled(cards, state.seed, state.shuffles), set_aside=(), shuffles=state.shuffles + 1
    )

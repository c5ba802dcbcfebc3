"""The course of a hand, from the ante to the next."""

from common.values import Json
from games.catalog.spit_in_the_ocean.betting import must_act
from games.catalog.spit_in_the_ocean.pots import settle
from games.catalog.spit_in_the_ocean.state import (
    DEAL,
    DRAW,
    FIRST_BETS,
    HAND_SIZE,
    SECOND_BETS,
    Player,
    Round,
    State,
)
from games.engine.cards import DECK, in_deck_order
from games.engine.rules import Effect, Result, Step
from games.engine.shuffle import first_dealer, shuffled


def start(options: Json, seats: int, seed: str) -> Step[State]:
    effects: list[Effect] = []
    state = State(options, seed, (Player(options["chips"]),) * seats, first_dealer(seed, seats))
    return Step(_begin_hand(state, effects), effects)


def deal_round(state: State) -> Step[State]:
    effects: list[Effect] = []
    for seat in state.still_in:
        player, card = state.players[seat], state.deck[0]
        player = player._replace(hand=in_deck_order((*player.hand, card)))
        state = state.changing(seat, player)._replace(deck=state.deck[1:])
        effects.append({"type": "dealt", "seat": seat, "card": card})
    state = state._replace(dealt=state.dealt + 1)
    if state.dealt == HAND_SIZE:
        state = state if state.spit else turn_spit(state, None, effects)
        state = go_on(state._replace(phase=FIRST_BETS), state.dealer, effects)
    return Step(state, effects)


def turn_spit(state: State, seat: int | None, effects: list[Effect]) -> State:
    effects.append({"type": "spit", "seat": seat, "card": state.deck[0]})
    return state._replace(spit=state.deck[0], deck=state.deck[1:])


def go_on(state: State, last: int, effects: list[Effect]) -> State:
    """Pass the turn to the first seat after `last` that has something to do, or move on."""
    if len(state.still_in) == 1:
        return _end_hand(state, effects)
    if state.phase == DEAL:
        return state
    for seat in state.after(last):
        if _has_to_move(state, seat):
            effects.append({"type": "turn", "seat": seat})
            return state._replace(seat=seat, turn=state.turn + 1)
    if state.phase == SECOND_BETS:
        return _end_hand(state, effects)
    state = state._replace(
        phase=DRAW if state.phase == FIRST_BETS else SECOND_BETS,
        players=tuple(player._replace(bet=0) for player in state.players),
        round=Round(),
    )
    return go_on(state, state.dealer, effects)


def leave(state: State, seat: int, reason: str) -> Step[State]:
    state = state.changing(seat, state.players[seat]._replace(left=True, in_hand=False))
    remaining = tuple(seat for seat, player in enumerate(state.players) if not player.left)
    effects: list[Effect] = []
    if len(remaining) == 1:
        state = state._replace(result=Result(remaining, reason))
    elif state.seat is None or len(state.still_in) == 1 or not _has_to_move(state, state.seat):
        state = go_on(state, seat if state.seat is None else state.seat, effects)
    return Step(state, effects)


def _has_to_move(state: State, seat: int) -> bool:
    player = state.players[seat]
    return player.in_hand and player.drew is None if state.phase == DRAW else must_act(state, seat)


def _begin_hand(state: State, effects: list[Effect]) -> State:
    antes = [0 if p.left else min(p.chips, state.options["ante"]) for p in state.players]
    players = tuple(
        Player(player.chips - ante, in_hand=ante > 0, paid=ante, left=player.left)
        for player, ante in zip(state.players, antes, strict=True)
    )
    effects.append(
        {"type": "anted", "hand": state.hand + 1, "dealer": state.dealer, "antes": antes}
    )
    return State(
        state.options,
        state.seed,
        players,
        state.dealer,
        hand=state.hand + 1,
        deck=shuffled(DECK, state.seed, state.hand),
        turn=state.turn,
        last_hand=state.last_hand,
    )


def _end_hand(state: State, effects: list[Effect]) -> State:
    state = settle(state, effects)
    chips = {seat: p.chips for seat, p in enumerate(state.players) if p.chips and not p.left}
    if state.hand == state.options["hands"] or len(chips) == 1:
        richest = tuple(seat for seat in chips if chips[seat] == max(chips.values()))
        return state._replace(result=Result(richest, "most_chips"))
    dealer = next(seat for seat in state.after(state.dealer) if seat in chips)
    return _begin_hand(state._replace(dealer=dealer), effects)

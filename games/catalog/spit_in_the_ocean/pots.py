"""The end of a hand: who shows, and who gets which chips."""

from common.values import Json
from games.catalog.spit_in_the_ocean import ranking
from games.catalog.spit_in_the_ocean.state import State
from games.engine.rules import Effect


def settle(state: State, effects: list[Effect]) -> State:
    paid = [player.paid for player in state.players]
    chips = [player.chips for player in state.players]
    still_in, spit = state.still_in, state.spit

    keenest = max(still_in, key=paid.__getitem__)
    uncalled = paid[keenest] - max(chips for seat, chips in enumerate(paid) if seat != keenest)
    if uncalled > 0:
        paid[keenest] -= uncalled
        chips[keenest] += uncalled
        effects.append({"type": "returned", "seat": keenest, "chips": uncalled})

    shown: list[Json] = []
    values = {}
    if spit and len(still_in) > 1:
        for seat in still_in:
            hand = state.players[seat].hand
            values[seat] = ranking.value(ranking.naturals(hand, spit))
            shown.append({"seat": seat, "cards": list(hand), "name": ranking.name(hand, spit)})
    effects += [{"type": "showed", **each} for each in shown]

    pots: list[Json] = []
    for size, claimants in _layers(paid, still_in):
        best = max(values[seat] for seat in claimants) if values else None
        winners = [seat for seat in claimants if values.get(seat) == best]
        share, odd = divmod(size, len(winners))
        for place, seat in enumerate(winners):
            chips[seat] += share + (place < odd)
        pots.append({"chips": size, "winners": winners})
    effects += [{"type": "won", **pot} for pot in pots]

    players = tuple(
        player._replace(chips=total, paid=0, bet=0, in_hand=False)
        for player, total in zip(state.players, chips, strict=True)
    )
    outcome = {"hand": state.hand, "spit": spit, "shown": shown, "pots": pots}
    return state._replace(players=players, last_hand=outcome, seat=None)


def _layers(paid: list[int], still_in: list[int]) -> list[tuple[int, list[int]]]:
    """Give the main pot and each side pot. What nobody still in has matched joins the last."""
    levels = sorted({paid[seat] for seat in still_in})
    floors, ceilings = [0, *levels[:-1]], [*levels[:-1], max(paid)]
    return [
        (
            sum(min(each, ceiling) - min(each, floor) for each in paid),
            [seat for seat in still_in if paid[seat] >= level],
        )
        for floor, level, ceiling in zip(floors, levels, ceilings, strict=True)
    ]

"""What the suite for every game needs to know about this one."""

from games.catalog.spit_in_the_ocean.bots import easy, normal
from games.engine.cards import DECK, in_deck_order

PLAYERS = [easy, normal]
TABLES = [(3, {}), (5, {})]


def random_table(rng):
    # Short stacks, for all-ins of every size.
    stakes = {
        "ante": rng.randint(1, 3),
        "small_bet": rng.randint(1, 6),
        "big_bet": rng.randint(1, 9),
    }
    return rng.randint(3, 5), {"chips": rng.randint(3, 25), **stakes}


def pack(options, seats):
    return [*DECK, *["chip"] * (options["chips"] * seats)]


def cards(state):
    held = [card for player in state.players for card in player.hand]
    chips = [player.chips for player in state.players] + [player.paid for player in state.players]
    assert min(chips) >= 0
    return [*state.deck, *state.muck, *held, *filter(None, [state.spit]), *["chip"] * sum(chips)]


def conceivable_moves(state, seat, rng):
    named = sorted({*state.players[seat].hand, rng.choice(DECK)})
    draws = [in_deck_order(rng.choices(named, k=rng.randint(0, 3))) for _ in range(8)]
    return ["spit", "check", "bet", "call", "raise", "fold"] + [
        " ".join(("draw", *d)) for d in draws
    ]


def rearrange(state, viewer, rng):
    others = {seat: player for seat, player in enumerate(state.players) if seat != viewer}
    hidden = [*state.deck, *(card for player in others.values() for card in player.hand)]
    rng.shuffle(hidden)
    for seat, player in others.items():
        hand = in_deck_order(hidden.pop() for _ in player.hand)
        state = state.changing(seat, player._replace(hand=hand))
    return state._replace(deck=tuple(hidden), seed="another")

"""What the suite for every game needs to know about this one."""

from games.catalog.spoons.bots import collect
from games.engine.cards import DECK


def alert(sight, rng):
    return "grab" if "grab" in sight.legal_moves else collect(sight, rng)


PLAYERS = [alert]
TABLES = [(3, {"lives": 2}), (13, {})]


def random_table(rng):
    return rng.choice([3, 4, 7, 13]), {"lives": rng.choice([1, 1, 2])}


def pack(options, seats):
    return DECK


def cards(state):
    held = [card for player in state.players for card in player.hand + player.queue]
    return DECK if state.wait else [*held, *state.stock, *state.discards]


def conceivable_moves(state, seat, rng):
    named = [*state.players[seat].hand, *rng.sample(DECK, 2)]
    return ["ready", "take", "grab", *(f"pass {card}" for card in named)]


def rearrange(state, viewer, rng):
    """Shuffle the hidden cards, and also who has the spoons that have gone."""
    hidden = [*state.stock, *state.discards]
    for seat, player in enumerate(state.players):
        hidden += player.queue + (() if seat == viewer else player.hand)
    rng.shuffle(hidden)

    def like(pile):
        return tuple(hidden.pop() for _ in pile)

    players = tuple(
        player._replace(
            hand=player.hand if seat == viewer else like(player.hand), queue=like(player.queue)
        )
        for seat, player in enumerate(state.players)
    )
    others = rng.sample(
        [seat for seat in range(len(players)) if seat != viewer], len(state.grabbed)
    )
    grabbed = tuple(seat if seat == viewer else others.pop() for seat in state.grabbed)
    return state._replace(
        players=players,
        stock=like(state.stock),
        discards=like(state.discards),
        grabbed=grabbed,
        seed="another",
    )

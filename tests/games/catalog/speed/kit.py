"""What the suite for every game needs to know about this one."""

from games.catalog.speed.bots import easy, normal
from games.engine.cards import DECK

PLAYERS = [easy, normal]
RACE = "race-81"  # a seed that starts with a play on c1 for both seats
TABLES = [(2, {}), (2, {"two_hands": "refuse"})]


def random_table(rng):
    return 2, {}


def pack(options, seats):
    return DECK


def cards(state):
    held = [pile for player in state.players for pile in (player.hand, player.draw)]
    return (
        DECK
        if state.wait
        else [card for pile in (*held, *state.center, *state.reserves) for card in pile]
    )


def conceivable_moves(state, seat, rng):
    named = [*state.players[seat].hand, *rng.sample(DECK, 2)]
    return ["ready", *(f"play {card} c{pile}" for card in named for pile in (1, 2, 3))]


def rearrange(state, viewer, rng):
    hidden = [card for reserve in state.reserves for card in reserve]
    for seat, player in enumerate(state.players):
        hidden += player.draw + (() if seat == viewer else player.hand)
    rng.shuffle(hidden)

    def like(pile):
        return tuple(hidden.pop() for _ in pile)

    players = tuple(
        player._replace(
            hand=player.hand if seat == viewer else like(player.hand), draw=like(player.draw)
        )
        for seat, player in enumerate(state.players)
    )
    return state._replace(
        players=players, reserves=tuple(map(like, state.reserves)), seed="another"
    )

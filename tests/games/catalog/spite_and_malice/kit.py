"""What the suite for every game needs to know about this one."""

from games.catalog.spite_and_malice.bots import easy, normal
from games.engine.cards import DECK, JOKER, in_deck_order

PLAYERS = [easy, normal]
TABLES = [
    (2, {"rules": "classic"}),
    (4, {"rules": "classic", "payoff_size": 10}),
    (2, {"rules": "family", "payoff_size": 12}),
]


def random_table(rng):
    family = rng.random() < 0.5
    ranks = [[], ["A"], ["2"], ["A", "2"]]
    return 2 if family else rng.randint(2, 4), {
        "rules": "family" if family else "classic",
        "payoff_size": rng.randint(10, 26),
        "center_stacks": rng.randint(1, 8),
        "wild_not_as": rng.choice(ranks),
        "forced": rng.choice(ranks),
        "side_order": rng.choice(["any", "descending"]),
        "recycle": rng.choice(["at_once", "when_empty"]),
        "on_blocked": rng.choice(["fewest", "draw"]),
    }


def pack(options, seats):
    return DECK * 2 + (JOKER,) * 4 if options["rules"] == "family" else DECK * seats


def cards(state):
    held = [pile for player in state.players for pile in (player.payoff, player.hand, *player.side)]
    return [card for pile in (state.stock, state.set_aside, *state.center, *held) for card in pile]


def conceivable_moves(state, seat, rng):
    named = {*state.players[seat].hand, rng.choice(DECK), JOKER}
    sources = ["payoff", "s1", "s2", "s3", "s4", *sorted(named)]
    targets = [f"c{n}" for n in range(1, 10)] + [f"s{n}" for n in range(1, 6)]
    return ["pass"] + [
        f"{v} {s} {t}" for v in ("play", "discard") for s in sources for t in targets
    ]


def rearrange(state, viewer, rng):
    """Shuffle all that the viewer cannot see, and change the shuffles still to come."""
    hidden = list(state.stock)
    for seat, player in enumerate(state.players):
        hidden += player.payoff[:-1] + (() if seat == viewer else player.hand)
    rng.shuffle(hidden)

    def like(pile):
        return tuple(hidden.pop() for _ in pile)

    players = tuple(
        player._replace(
            payoff=like(player.payoff[:-1]) + player.payoff[-1:],
            hand=player.hand if seat == viewer else in_deck_order(like(player.hand)),
        )
        for seat, player in enumerate(state.players)
    )
    return state._replace(players=players, stock=like(state.stock), seed="another")

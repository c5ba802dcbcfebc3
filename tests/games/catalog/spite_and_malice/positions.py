"""Positions set up by hand. Piles are written bottom first, and `|` parts them."""

from games.catalog.spite_and_malice.state import Player
from games.engine.cards import DECK, in_deck_order
from tests.support.tables import SPITE, deal


def piles(text, count):
    given = [tuple(pile.split()) for pile in text.split("|")]
    return tuple(given + [()] * (count - len(given)))


def player(hand="9c 9d", payoff="Qs Qh", side=""):
    return Player(tuple(payoff.split()), in_deck_order(hand.split()), piles(side, 4))


def position(*players, heights=(), stock="5s 6s 7s 8s 9s Ts", state=(), **options):
    """Seat 0 is to move. Seats that are left out get a plain hand."""
    players = (*players, *[player()] * (2 - len(players)))
    start = deal(seats=len(players), **options).state
    center = [DECK[:height] for height in heights]
    center += [()] * (len(start.center) - len(center))
    return start._replace(
        players=players, center=tuple(center), stock=tuple(stock.split()), seat=0, **dict(state)
    )


def play(state, *moves):
    for move in moves:
        state = SPITE.apply(state, state.seat, move).state
    return state


def legal(state, beginning=""):
    return [move for move in SPITE.legal_moves(state, state.seat) if move.startswith(beginning)]

"""A position."""

from typing import NamedTuple

from common.values import Json
from games.engine.cards import Card, Pile
from games.engine.rules import Result

HAND_SIZE = 4
DEAL, FIRST_BETS, DRAW, SECOND_BETS = "deal", "first_bets", "draw", "second_bets"


class Player(NamedTuple):
    chips: int
    hand: Pile = ()  # in deck order
    in_hand: bool = False
    paid: int = 0  # in this hand
    bet: int = 0  # in this betting round
    drew: int | None = None
    left: bool = False
    said: str | None = None  # its latest bet, or the like, since the deal or its draw


class Round(NamedTuple):
    """One round of betting."""

    level: int = 0  # what each seat must have bet to stay in
    full: int = 0  # the level at the last full bet or raise
    bets: int = 0  # how many of those there have been
    acted: frozenset[int] = frozenset()  # since then


class State(NamedTuple):
    options: Json
    seed: str
    players: tuple[Player, ...]
    dealer: int
    hand: int = 0
    phase: str = DEAL
    deck: Pile = ()  # top first
    muck: Pile = ()
    dealt: int = 0  # rounds of the table
    spit: Card | None = None
    round: Round = Round()
    seat: int | None = None
    turn: int = 0
    last_hand: Json | None = None
    result: Result | None = None

    def after(self, seat: int) -> list[int]:
        """List every seat, from the left of this one and round to it."""
        size = len(self.players)
        return [(seat + step) % size for step in range(1, size + 1)]

    @property
    def still_in(self) -> list[int]:
        """From the dealer's left."""
        return [seat for seat in self.after(self.dealer) if self.players[seat].in_hand]

    def changing(self, seat: int, player: Player) -> "State":
        return self._replace(players=(*self.players[:seat], player, *self.players[seat + 1 :]))

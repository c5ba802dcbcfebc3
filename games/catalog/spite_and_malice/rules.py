"""Spite and Malice behind the engine's protocol."""

import re
from collections.abc import Mapping, Sequence

from common.messages import say
from common.refusals import Refusal
from common.values import Json
from games.catalog.spite_and_malice import (
    bots,
    moves,
    options,
    review,
    scoring,
    shapes,
    turns,
    view,
    wording,
)
from games.catalog.spite_and_malice.deal import deal
from games.catalog.spite_and_malice.house import House
from games.catalog.spite_and_malice.legal import legal_moves
from games.catalog.spite_and_malice.master import appraisal
from games.catalog.spite_and_malice.options import has_later_range
from games.catalog.spite_and_malice.state import State
from games.engine.cards import read_words, with_suit
from games.engine.names import Names
from games.engine.rules import Advice, Appraisal, Effect, Ending, Result, Rules, Step, Turn

_FILLER = ("on", "onto", "to")
_PARTNERS = re.compile(r"\bpartner(?:['’]?s)?[ _-]")


class SpiteAndMalice(Rules[State]):
    name = "spite_and_malice"
    version = 1
    title = say("Spite and Malice")
    summary = say(
        "Build the center stacks up from the ace, and be first to empty your pay-off pile."
    )
    seats = options.SEATS
    presets = options.PRESETS
    short_game = options.SHORT_GAME
    daily_options = options.SHORT_GAME
    later_options = options.LATER_OPTIONS
    options = options.OPTIONS
    bots = bots.LEVELS
    race_title = say("Pay-off cards left")
    has_review = True
    has_analysis = True
    has_idle_moves = True
    view_schema = shapes.VIEW
    effect_fields = shapes.EFFECTS
    public_effects = view.PUBLIC_EFFECTS

    def resolve_options(self, chosen: Json, seats: int) -> Json:
        return options.resolve(chosen, seats)

    def start(self, options: Json, seats: int, seed: str) -> Step[State]:
        return deal(options, seats, seed)

    def legal_moves(self, state: State, seat: int) -> list[str]:
        return legal_moves(state) if seat == state.seat and not state.result else []

    def complete(self, state: State, seat: int, move: str) -> str:
        return with_suit(move, state.players[seat].hand)

    def apply(self, state: State, seat: int, move: str) -> Step[State]:
        if seat != state.seat or state.result:
            raise Refusal("not_your_turn", say("It is not your turn."))
        return moves.apply(state, move)

    def leave(self, state: State, seat: int, reason: str) -> Step[State]:
        return turns.leave(state, seat, reason)

    def view(self, state: State, seat: int | None) -> Json:
        return view.view(state, seat)

    def turn(self, state: State) -> Turn:
        return Turn(state.seat, state.turn)

    def result(self, state: State) -> Result | None:
        return state.result

    def public_move(self, move: str) -> str:
        return move  # every card that a move names ends face up

    def tell(self, effect: Effect, names: Names) -> str:
        return wording.tell(effect, names)

    def endings(self, who: str) -> Mapping[str, Ending]:
        return wording.endings(who)

    def race(self, state: State) -> list[int]:
        return [len(player.payoff) for player in state.players]

    def points(self, state: State, result: Result, seat: int) -> int:
        return scoring.points(state, result, seat)

    def sides(self, options: Json, seats: int) -> list[tuple[int, ...]]:
        return House.of(options).teams(seats)

    def is_later_variant(self, options: Json, seats: int) -> bool:
        return super().is_later_variant(options, seats) or has_later_range(options, seats)

    def progress(self, state: State, seat: int) -> int:
        return -state.cards_left(seat)

    def cards_left(self, state: State, seat: int) -> int:
        return state.cards_left(seat)

    def sure_gain(self, state: State) -> Advice | None:
        return review.sure_gain(state)

    def appraise_deal(self, options: Json, state: State, effects: Sequence[Effect]) -> Appraisal:
        return appraisal.of_deal(options, state, effects)

    def appraise(self, state: State, moves: Sequence[str], earlier: Sequence[Effect]) -> Appraisal:
        return appraisal.of_moves(state, moves, earlier)

    def spell(self, typed: str) -> str:
        words = (word for word in read_words(typed) if word not in _FILLER)
        return _PARTNERS.sub("partner-", " ".join(words).replace("pay-off", "payoff"))

    def idle_move(self, state: State, seat: int) -> str | None:
        return "pass" if self.legal_moves(state, seat) == ["pass"] else None

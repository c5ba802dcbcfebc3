"""Spider behind the engine's protocol."""

from collections.abc import Mapping

from common.messages import say
from common.values import Json
from games.catalog.spider import moves, options, shapes, solver, wording
from games.catalog.spider.expert import expert
from games.catalog.spider.legal import legal_moves
from games.catalog.spider.state import FULL_RUN, RUNS, State, lay_out
from games.engine.names import Names
from games.engine.rules import EXPERT, WINNABLE, Effect, Ending, Result, Rules, Step, Turn


class Spider(Rules[State]):
    name = "spider"
    version = 1
    title = say("Spider")
    summary = say("A solitaire. Build eight runs of one suit, from king down to ace.")
    seats = range(1, 2)
    presets = options.PRESETS
    winnable_options = options.WINNABLE_OPTIONS
    options = options.OPTIONS
    deal_options = ("layout",)
    later_options = ("deal_when", WINNABLE)
    daily_options = {"suits": 1, WINNABLE: True}
    bots = {EXPERT: expert}
    race_title = say("Cards not yet seen")
    view_schema = shapes.VIEW
    effect_fields = shapes.EFFECTS
    public_effects = {
        "laid_out": ("cards",),
        "moved": ("from", "to", "cards"),
        "turned": ("column", "card"),
        "dealt": ("cards",),
        "removed": ("column", "suit"),
    }
    turn_begins_with = "laid_out"
    undo_crosses_reveals = True

    def resolve_options(self, chosen: Json, seats: int) -> Json:
        return options.resolve(chosen)

    def start(self, options: Json, seats: int, seed: str) -> Step[State]:
        return lay_out(options, seed)

    def legal_moves(self, state: State, seat: int) -> list[str]:
        return legal_moves(state)

    def apply(self, state: State, seat: int, move: str) -> Step[State]:
        return moves.apply(state, move)

    def leave(self, state: State, seat: int, reason: str) -> Step[State]:
        return Step(state._replace(result=Result((), reason)), [])

    def view(self, state: State, seat: int | None) -> Json:
        return {
            "columns": [[None] * len(column.down) + list(column.up) for column in state.columns],
            "stock_count": len(state.stock),
            "removed": list(state.removed),
            "score": state.score,
            "assisted": state.assisted,
        }

    def turn(self, state: State) -> Turn:
        return Turn(0, 1)  # one long turn, so that undo reaches back to the deal

    def result(self, state: State) -> Result | None:
        return state.result

    def public_move(self, move: str) -> str:
        return move

    def tell(self, effect: Effect, names: Names) -> str:
        return wording.tell(effect, names)

    def endings(self, who: str) -> Mapping[str, Ending]:
        return wording.endings(who)

    def race(self, state: State) -> list[int]:
        return [state.unseen]

    def points(self, state: State, result: Result, seat: int) -> int:
        return state.score

    def cards_left(self, state: State, seat: int) -> int:
        return FULL_RUN * (RUNS - len(state.removed))

    def assisted(self, state: State) -> bool:
        return state.assisted

    def solve(self, options: Json, seed: str) -> list[str] | None:
        return solver.solve(lay_out(options, seed).state, options["suits"])

    def solves_quickly(self, options: Json) -> bool:
        return options["suits"] in (1, 2)

    def undo(self, before: State, now: State) -> State:
        peeked = before.unseen > now.unseen
        return before._replace(spent=now.spent + 1, assisted=now.assisted or peeked)

"""The protocol that a game implements. Everything else in Cardpost knows games only by it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from common.refusals import Refusal
from common.values import Json
from games.engine.cards import read_words
from games.engine.names import Names

Effect = dict[str, Any]  # something that happened at the table; `type` says what
State = TypeVar("State")

EXPERT, MASTER = "expert", "master"
THINKERS = (EXPERT, MASTER)  # the levels that search, and so take their time
WINNABLE = "winnable"  # the option by which a solitaire promises that `solve` has won its deal


def illegal(detail: str) -> Refusal:
    return Refusal("illegal_move", detail)


class Step(NamedTuple, Generic[State]):
    state: State
    effects: list[Effect]
    reveals: bool = False  # it showed the mover a card, or anything else, that was hidden


class Turn(NamedTuple):
    seat: int
    number: int


class Cue(NamedTuple):
    """Something for a bot to react to, outside any turn: it will make a move with this verb."""

    seat: int
    verb: str
    mark: int  # changes when it is a new occasion


class Result(NamedTuple):
    winners: tuple[int, ...]
    reason: str

    def as_json(self) -> Json:
        return {"winners": list(self.winners), "reason": self.reason}


class Ending(NamedTuple):
    """One reason for a result, as a sentence for each kind of winner that it can have."""

    nobody: str = ""
    one: str = ""
    you: str = ""
    several: str = ""
    others_and_you: str = ""


class Preset(NamedTuple):
    """A way to play that people know by name."""

    title: str
    description: str
    seats: range
    options: Json


class Sight(NamedTuple):
    """All that a bot may know: what its seat has been shown."""

    you: int
    options: Json
    view: Json
    legal_moves: list[str]
    events: Callable[[int], list[Json]]  # those after a seq; a call, since few bots need them


class Advice(NamedTuple):
    """Moves that can be sent as one request, and why. With none, there is nothing worth doing."""

    moves: list[str]
    reason: str


class Appraisal(NamedTuple):
    """What a deal or a choice came to, in chances of winning."""

    chances: list[float]  # each seat's afterwards
    luck: list[float]  # what the cards that came next added to each seat's
    cost: float  # what the mover gave up by not making the better moves
    better: list[str]


Bot = Callable[[Sight, Random], str | Advice]


class Rules(ABC, Generic[State]):
    """One version of one game. States are immutable, and every method is a pure function."""

    name: str
    version: int
    title: str
    summary: str
    other_names: Sequence[str] = ()
    seats: range
    options: Mapping[str, Json]  # a JSON Schema for each option
    deal_options: Sequence[str] = ()  # those that fix the deal as a seed does, unless None
    # Those that the first release lacked. Old logs hash theirs, so a default is left out.
    later_options: Sequence[str] = ()
    presets: Sequence[Preset] = ()  # one that refines another comes after it
    short_game: Json = {}  # the options that make a game short
    daily_options: Json | None = None  # those of its deal of the day, if it has one
    winnable_options: Sequence[Json] = ()  # each set of them that has WINNABLE, to keep in stock
    bots: Mapping[str, Bot]  # by level, weakest first. In a game with turns the last gives hints
    view_schema: Json
    effect_fields: Mapping[str, Mapping[str, Json]]  # for each type, a JSON Schema for each field
    # The fields of each type of effect that everyone sees. The rest are its own seat's alone.
    public_effects: Mapping[str, tuple[str, ...]]
    # The public effects by which a log shows its turns. One also ends as the next begins.
    turn_begins_with = "turn"
    turn_ends_with: Sequence[str] = ()
    race_title = ""  # what `race` counts
    has_review = False  # by `sure_gain`
    has_analysis = False  # of a game for two, by `appraise_deal` and `appraise`
    has_idle_moves = False  # by `idle_move`
    live = False  # no turns, so no turn clock and no undo
    undo_crosses_reveals = False

    @property
    def best_level(self) -> str:
        return list(self.bots)[-1]

    @abstractmethod
    def resolve_options(self, chosen: Json, seats: int) -> Json:
        """Complete options that fit their schemas, or refuse a combination."""

    @abstractmethod
    def start(self, options: Json, seats: int, seed: str) -> Step[State]: ...

    @abstractmethod
    def legal_moves(self, state: State, seat: int) -> list[str]: ...

    @abstractmethod
    def apply(self, state: State, seat: int, move: str) -> Step[State]:
        """Make a legal move; raise Refusal for any other."""

    @abstractmethod
    def leave(self, state: State, seat: int, reason: str) -> Step[State]:
        """Take a seat out of the game. If that ends it, `reason` is the result's."""

    @abstractmethod
    def view(self, state: State, seat: int | None) -> Json:
        """Build what a seat sees, or with None a spectator."""

    @abstractmethod
    def turn(self, state: State) -> Turn | None:
        """Say who is on the clock. Other seats may have moves too."""

    @abstractmethod
    def result(self, state: State) -> Result | None: ...

    @abstractmethod
    def public_move(self, move: str) -> str | None:
        """Give what other seats learn of a move. None hides it, and who made it."""

    @abstractmethod
    def tell(self, effect: Effect, names: Names) -> str:
        """Put an effect into a message. Fields that the reader may not see are None."""

    @abstractmethod
    def endings(self, who: str) -> Mapping[str, Ending]:
        """Put the game's own reasons for a result into messages. `who` names the winners."""

    @abstractmethod
    def race(self, state: State) -> list[int]:
        """Give the public number by which each seat's progress is charted."""

    @abstractmethod
    def points(self, state: State, result: Result, seat: int) -> int:
        """Give a seat's score in a game that has ended, and was neither drawn nor called off."""

    def sides(self, options: Json, seats: int) -> list[tuple[int, ...]]:
        """Group the seats that play together."""
        return [(seat,) for seat in range(seats)]

    def is_later_variant(self, options: Json, seats: int) -> bool:
        """Say whether the first release would have refused to deal this."""
        return any(name in options for name in self.later_options)

    def progress(self, state: State, seat: int) -> int:
        """Give a number that puts the losers in order. The higher takes the better place."""
        return 0

    def cards_left(self, state: State, seat: int) -> int:
        """Count the cards that a seat has yet to be rid of. A deal of the day is ranked by it."""
        raise NotImplementedError

    def assisted(self, state: State) -> bool:
        """Say whether the player has had help that keeps the game out of her record."""
        return False

    def sure_gain(self, state: State) -> Advice | None:
        """Give a way to gain in the race in this turn, if the cards in view are enough."""
        return None

    def solve(self, options: Json, seed: str) -> list[str] | None:
        """Look for a solitaire's win with every card in view. It may miss one."""
        raise NotImplementedError

    def solves_quickly(self, options: Json) -> bool:
        """Say whether a request can wait for `solve`: it mostly wins, within half a second."""
        return False

    def appraise_deal(self, options: Json, state: State, effects: Sequence[Effect]) -> Appraisal:
        raise NotImplementedError

    def appraise(self, state: State, moves: Sequence[str], earlier: Sequence[Effect]) -> Appraisal:
        """Judge moves that end a turn or show a hidden card, by what their seat had been shown."""
        raise NotImplementedError

    def spell(self, typed: str) -> str:
        """Turn a typed move into its listed spelling."""
        return " ".join(read_words(typed))

    def complete(self, state: State, seat: int, move: str) -> str:
        """Put in what people leave unsaid, such as a suit that does not matter."""
        return move

    def timers(self, state: State) -> Mapping[str, int]:
        """Give the running timers' lengths in seconds. Each runs from when its key appeared."""
        return {}

    def ring(self, state: State, timer: str) -> Step[State]:
        """Do what one of the running timers was set for."""
        raise NotImplementedError

    def seat_bots(self, state: State, levels: Sequence[str | None]) -> State:
        """Tell a game that has just started which seats are bots, if it needs to know."""
        return state

    def cues(self, state: State) -> Mapping[Cue, float]:
        """Give the seconds that bots take to react. Each runs as a timer does."""
        return {}

    def undo(self, before: State, now: State) -> State:
        """Go back to the state before a move. A game may charge for it."""
        return before

    def foul(self, state: State, moves: Sequence[str]) -> str | None:
        """Give the reason why sending these moves together loses the game, if it does."""
        return None

    def idle_move(self, state: State, seat: int) -> str | None:
        """Give a seat's move if it has no choice. It is made at the deadline, or by `auto_pass`."""
        return None

    def stand_in(self, sight: Sight, rng: Random) -> str | Advice:
        """Choose a move for an absent seat."""
        return self.bots["normal"](sight, rng)

"""A game in progress: the fold of its events. `commands` is how one gains more."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple, TypeVar

from common.values import Json
from games.engine.clock import Clock
from games.engine.events import By, Event, to_milliseconds
from games.engine.fairness import chain_hash, digest, mix_seed
from games.engine.options import fixes_deal
from games.engine.rules import Cue, Result, Rules, Step, Turn

MAX_EVENTS = 50_000  # a solitaire can go round in circles

Key = TypeVar("Key")


class Undoable(NamedTuple):
    """A move that can be taken back, linked to the one before it."""

    seq: int
    move: str
    before: Any  # None where a snapshot has cut the chain short
    earlier: "Undoable | None"


class Pace(NamedTuple):
    """How long a seat has taken over the turns that it ended itself."""

    turns: int = 0
    total_ms: int = 0
    longest_ms: int = 0

    def plus(self, other: "Pace") -> "Pace":
        longest = max(self.longest_ms, other.longest_ms)
        return Pace(self.turns + other.turns, self.total_ms + other.total_ms, longest)


class Table(NamedTuple):
    rules: Rules[Any]
    options: Json
    seats: int
    secret: str
    seed: str
    clock: Clock | None
    at: datetime
    bots: frozenset[int]
    state: Any = None
    seq: int = 0
    hash: str = ""
    last_moves: Mapping[int | None, int] = {}  # the seq of each seat's latest move or undo
    turn: Turn | None = None
    turn_began: int = 1  # the seq of the event that began it
    turn_began_at: datetime | None = None
    paces: Mapping[int, Pace] = {}
    offers: Mapping[str, frozenset[int]] = {}  # and who has agreed
    offers_changed: Mapping[str, int] = {}  # the seq at which each was last made or settled
    asides: tuple[int, ...] = ()  # a seat, once for each offer or gift that it made this turn
    gifts: Mapping[int, int] = {}  # the seconds that each seat has given this turn
    undos: int = 0  # in this turn
    extras: Mapping[int, int] = {}  # each seat's undos, offers and gifts, in the whole game
    timers: Mapping[str, datetime] = {}
    cues: Mapping[Cue, datetime] = {}
    undoable: Undoable | None = None
    leavers: tuple[int, ...] = ()  # in the order in which they left
    hinted: frozenset[int] = frozenset()  # the seats that have taken a hint
    result: Result | None = None
    unsaved: tuple[Event, ...] = ()  # the events since `saved`

    def __repr__(self) -> str:
        return f"<Table of {self.rules.name} at {self.seq}>"  # with no card or secret

    @classmethod
    def start(
        cls,
        rules: Rules[Any],
        options: Json,
        *,
        secret: str,
        entropy: Sequence[str],
        at: datetime,
        seed: str | None = None,
        clock: Clock | None = None,
        bots: Sequence[str | None] = (),
    ) -> "Table":
        """Deal a game. `entropy` has a digest for each seat; a given `seed` overrides it."""
        levels = list(bots) or [None] * len(entropy)
        data = {
            "game": rules.name,
            "rules_version": rules.version,
            "options": options,
            "seats": len(entropy),
            "bots": levels,
            "clock": clock.as_json() if clock else None,
            "seeded": seed is not None or fixes_deal(rules, options),
            "commitment": digest(secret),
            "entropy": list(entropy),
        }
        if clock and clock.rests:
            data["offsets"] = list(map(list, clock.rests.offsets))
        seed = mix_seed(secret, entropy) if seed is None else seed
        bot_seats = frozenset(seat for seat, level in enumerate(levels) if level)
        empty = cls(rules, options, len(entropy), secret, seed, clock, at, bot_seats)
        deal = rules.start(options, len(entropy), seed)
        deal = deal._replace(state=rules.seat_bots(deal.state, levels))
        return empty.record("started", at, None, "system", data, deal)

    @property
    def deadline(self) -> datetime | None:
        return self.clock.deadline if self.clock else None

    @property
    def paused(self) -> bool:
        return bool(self.clock and self.clock.paused and not self.result)

    @property
    def gone(self) -> frozenset[int]:
        return frozenset(self.leavers)

    @property
    def people(self) -> frozenset[int]:
        """Give the seats of the people who are still playing."""
        return frozenset(range(self.seats)) - self.bots - self.gone

    @property
    def bot_is_next(self) -> bool:
        return bool(self.turn and self.turn.seat in self.bots)

    @property
    def assisted(self) -> bool:
        return bool(self.hinted) or self.rules.assisted(self.state)

    @property
    def undo_would_assist(self) -> bool:
        """Say whether an undo now would be help, as one is that hides a card again."""
        before = self.undoable and self.undoable.before
        return bool(before and self.rules.assisted(self.rules.undo(before, self.state)))

    @property
    def lacks_next_undo(self) -> bool:
        return bool(self.undoable and self.undoable.before is None)

    @property
    def late_seat(self) -> int | None:
        return self.turn.seat if self.turn and self.clock and self.clock.late else None

    @property
    def to_move(self) -> list[int]:
        if self.result:
            return []
        if self.turn:
            return [self.turn.seat]
        return [seat for seat in range(self.seats) if seat not in self.gone]

    @property
    def next_due(self) -> datetime | None:
        """Say when a timer next rings, or a bot next reacts."""
        return min((*self.timers.values(), *self.cues.values()), default=None)

    def legal_moves(self, seat: int | None) -> list[str]:
        if seat is None or self.result:
            return []
        return self.rules.legal_moves(self.state, seat)

    def view(self, seat: int | None) -> Json:
        return self.rules.view(self.state, seat)

    def saved(self) -> "Table":
        return self._replace(unsaved=())

    def moment(self, at: datetime) -> datetime:
        """Give a time as the log will have it. Servers' clocks differ; this never goes back."""
        return to_milliseconds(max(at, self.at))

    def with_extra(self, seat: int) -> "Table":
        """Count something that lengthens the log and brings the end no nearer."""
        return self._replace(extras={**self.extras, seat: self.extras.get(seat, 0) + 1})

    def with_offers_changing(self, *offers: str) -> "Table":
        """Mark these as changed by the next event."""
        changed = {**self.offers_changed, **dict.fromkeys(offers, self.seq + 1)}
        return self._replace(offers_changed=changed)

    def note(self, kind: str, at: datetime, seat: int | None, by: By, data: Json) -> "Table":
        """Add an event that moves no card."""
        return self.record(kind, at, seat, by, data, Step(self.state, []), self.undoable)

    def record(
        self,
        kind: str,
        at: datetime,
        seat: int | None,
        by: By,
        data: Json,
        step: Step[Any],
        undoable: Undoable | None = None,
    ) -> "Table":
        """Add the event that tells of a step, and bring the rest of the table up to it."""
        seq = self.seq + 1
        at = self.moment(at)
        result = self.result or self.rules.result(step.state)
        if not result and seq >= MAX_EVENTS:
            result = Result((), "stalled")
        effects = [*step.effects, {"type": "ended", **result.as_json()}] if result else step.effects
        event = Event(seq, kind, at, seat, by, {**data, "effects": effects})
        event = event._replace(hash=chain_hash(self.secret, self.hash, event))

        turn = None if result else self.rules.turn(step.state)
        same_turn, moved = turn == self.turn, kind in ("move", "undo")
        return self._replace(
            state=step.state,
            seq=seq,
            at=at,
            hash=event.hash,
            last_moves={**self.last_moves, seat: seq} if moved else self.last_moves,
            turn=turn,
            turn_began=self.turn_began if same_turn else seq,
            turn_began_at=self.turn_began_at if same_turn else at,
            paces=self.paces if same_turn else self._paces_after_turn(event),
            offers={} if result else self.offers if same_turn else self._offers_after_turn(),
            asides=self.asides if same_turn else (),
            gifts=self.gifts if same_turn else {},
            undos=self.undos if same_turn else 0,
            clock=self.clock if same_turn else self._clock_for(turn, event, step.state),
            timers={} if result else _running(self.timers, self.rules.timers(step.state), at),
            cues={} if result else _running(self.cues, self.rules.cues(step.state), at),
            undoable=undoable if turn and same_turn else None,
            result=result,
            unsaved=(*self.unsaved, event),
        )

    def _paces_after_turn(self, last: Event) -> Mapping[int, Pace]:
        own = self.turn and (last.type, last.seat, last.by) == ("move", self.turn.seat, "player")
        ms = (last.at - (self.turn_began_at or last.at)) // timedelta(milliseconds=1)
        if not (own and ms and last.seat is not None):  # a game read from text has no times
            return self.paces
        return {**self.paces, last.seat: self.paces.get(last.seat, Pace()).plus(Pace(1, ms, ms))}

    def _offers_after_turn(self) -> Mapping[str, frozenset[int]]:
        """To play on is to decline a draw, or an old offer could be taken up by whoever trails."""
        if self.turn and self.turn.seat not in self.offers.get("draw", ()):
            return {offer: seats for offer, seats in self.offers.items() if offer != "draw"}
        return self.offers

    def _clock_for(self, turn: Turn | None, event: Event, state: Any) -> Clock | None:
        if (clock := self.clock) is None:
            return None
        if event.type == "move" and event.by == "player" and event.seat is not None:
            clock = clock.forgiving(event.seat)
        if clock.reserve:
            clock = clock.settled(event.at)
        if not turn:
            return clock.stopped()
        # Whoever can only pass is passed for at no cost, so she must not lose her spare time first.
        with_spare = bool(clock.spare_seconds and not self.rules.idle_move(state, turn.seat))
        return clock.started(turn.seat, event.at, with_spare)


def _running(
    before: Mapping[Key, datetime], wanted: Mapping[Key, float], at: datetime
) -> dict[Key, datetime]:
    """Keep the due time of each key that was there before, and start the others now."""
    return {key: before.get(key) or at + timedelta(seconds=wait) for key, wait in wanted.items()}

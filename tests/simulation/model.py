"""What docs/play/{clocks,notices}.md promise, worked out with none of the product's code.

The product keeps a running balance. This keeps every stretch in which a clock is stopped, and
walks through them from the start of the turn.
"""

from dataclasses import dataclass, field
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

NEVER = datetime(9000, 1, 1, tzinfo=UTC)
MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)
HOLD = 2 * MINUTE
SLACK = timedelta(seconds=15)  # tasks are dropped, and each sweep is a second later


@dataclass
class Stretch:
    start: datetime
    end: datetime = NEVER

    def has(self, moment):
        return self.start <= moment < self.end


@dataclass(eq=False)
class Person:
    user: object
    zone: str
    quiet: tuple[time, time] | None
    vacations: list[Stretch] = field(default_factory=list)

    def is_quiet(self, moment):
        if not self.quiet:
            return False
        wall, (start, end) = moment.astimezone(ZoneInfo(self.zone)).time(), self.quiet
        return start <= wall < end if start < end else not end <= wall < start

    def next_awake(self, moment):
        while self.is_quiet(moment):
            moment = moment.replace(second=0, microsecond=0) + MINUTE
        return moment


@dataclass(eq=False)
class Turn:
    person: Person
    began: datetime
    counted_from: datetime
    budget: timedelta
    given: timedelta = timedelta()
    late: bool = False
    first_late_at: datetime = NEVER
    moved_at: datetime = NEVER
    ended: datetime = NEVER
    deadlines: list[datetime] = field(default_factory=list)  # each that it has had
    notices: list[datetime] = field(default_factory=list)
    reminders: list[datetime] = field(default_factory=list)


@dataclass(eq=False)
class Match:
    id: str
    people: list[Person]
    length: timedelta
    policy: str
    allows_vacations: bool
    outages: list[Stretch]
    pauses: list[Stretch] = field(default_factory=list)
    turns: list[Turn] = field(default_factory=list)
    over: bool = False
    seq: int = 0  # how far its log has been looked at
    turn_key: object = None

    @property
    def turn(self):
        return self.turns[-1]

    @property
    def paused(self):
        return bool(self.pauses) and self.pauses[-1].end == NEVER

    def begin_turn(self, seat, at):
        self.end_turn(at)
        self.turns.append(Turn(self.people[seat], at, at, self.length))

    def end_turn(self, at):
        if self.turns:
            self.turn.ended = at

    def rests(self):
        return self.pauses + (self.turn.person.vacations if self.allows_vacations else [])

    def deadline(self):
        if self.over:
            return None
        at, left = self.turn.counted_from, self.turn.budget
        for stop in sorted(self.rests() + self.outages, key=lambda stop: stop.start):
            if stop.start >= at + left:
                break
            if stop.end == NEVER:
                return None
            left -= max(stop.start - at, timedelta())
            if stop in self.outages and stop.end > at:
                left = max(left, min(self.length / 5, max(stop.end - stop.start, 5 * MINUTE)))
            at = max(at, stop.end)
        return at + left

    def give(self, more, at):
        deadline = self.deadline()
        if deadline and deadline <= at:
            self.turn.counted_from, self.turn.budget, self.turn.late = at, more, False
        else:
            self.turn.budget += more


def check_notice(turn, worker_down, end):
    """A turn that waited got one notice, on time; and say whether it did wait."""
    due = turn.began + HOLD
    while (later := _next_up(turn.person.next_awake(due), worker_down)) != due:
        due = later
    waited_until = min(turn.moved_at, turn.ended, turn.first_late_at, end)
    assert len(turn.notices) <= 1, ("doubled", turn)
    assert all(due <= sent <= due + SLACK for sent in turn.notices), ("mistimed", due, turn)
    assert all(sent <= min(turn.moved_at, turn.ended) for sent in turn.notices), ("nagged", turn)
    if waited_until > due + SLACK:
        assert turn.notices, ("missed", due, turn)
    return bool(turn.notices)


def check_reminders(turn, length):
    person, count = turn.person, len(turn.reminders)
    assert count <= len(turn.deadlines), ("doubled", turn)
    if turn.first_late_at != NEVER:
        assert count, ("timed out with no warning", turn)
    if len(turn.deadlines) != 1 or not count or turn.deadlines[0] != turn.began + length:
        return
    (sent,), (deadline,) = turn.reminders, turn.deadlines
    usual = deadline - length / 5
    assert sent < deadline, ("too late", turn)
    if not (person.is_quiet(usual) or person.is_quiet(deadline)):
        assert usual <= sent <= usual + SLACK, ("mistimed", usual, turn)
    elif person.is_quiet(sent):
        morning = person.next_awake(sent)
        just_began = person.next_awake(turn.began + HOLD + 2 * SLACK) == morning
        assert just_began, ("woken", turn)
        assert deadline < morning + HOUR, ("woken", turn)


def _next_up(moment, stretches):
    return next((stretch.end for stretch in stretches if stretch.has(moment)), moment)

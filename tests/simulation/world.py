"""Families who play, dawdle, travel and fall out, with the model checked at every step."""

import heapq
import re
from collections import Counter
from datetime import time, timedelta
from itertools import count
from random import Random

from accounts.models import User
from common.refusals import Refusal
from config.tasks import prune
from games.clocks import tasks, vacations
from games.log import store
from games.models import Game
from games.notices import preferences
from games.play import actions
from games.seating import seats
from tests.simulation import model
from tests.simulation.model import DAY, HOUR, MINUTE, SLACK, Match, Person, Stretch
from tests.simulation.site import SECOND, Site

ZONES = ["America/New_York", "America/Los_Angeles", "Europe/London", "Australia/Sydney"]
NIGHTS = [(time(22), time(8)), (time(23, 30), time(6, 15)), (time(1), time(9)), None]
LENGTHS = [6 * HOUR, DAY, DAY, 3 * DAY, 3 * DAY, 7 * DAY]
MILLISECOND = timedelta(milliseconds=1)


class World:
    def __init__(self, random, traveller, games, days):
        self.random, self.counts = random, Counter()
        self.site = Site(Random(random.random()), traveller, self.counts)
        self.end = self.site.now + days * DAY
        self.agenda, self.order = [], count()
        self.matches, self.outages, self.worker_down = {}, [], []
        self.people = [self.sign_up(number) for number in range(max(4, games // 4))]
        for _ in range(games):
            self.plan(self.within(days * DAY * 0.6), self.deal)
        for person in self.people:
            for _ in range(3):
                self.plan(self.within(days * DAY), self.go_away, person)
        for day in range(1, days - 1, 3):
            self.plan(day * DAY + self.within(DAY), self.break_down, day // 3 % 3)
        for day in range(days):
            self.plan(day * DAY, prune)

    def run(self):
        site = self.site
        while self.agenda and (planned := self.agenda[0][0]) < self.end:
            moment = min([planned, *site.next_due()])
            site.skip_to(moment)
            self.work()
            while self.agenda and self.agenda[0][0] <= site.now:
                _, _, act, arguments = heapq.heappop(self.agenda)
                act(*arguments)
                self.work()
        for match in self.matches.values():
            self.compare(match)
            for turn in match.turns:
                waited = model.check_notice(turn, self.worker_down, site.now)
                model.check_reminders(turn, match.length)
                self.counts.update(turns=1, notices=waited, reminders=len(turn.reminders))
        return self.counts

    def work(self):
        """Sweep each second until nothing is due."""
        site = self.site
        for second in count():
            assert second * SECOND < SLACK, "the work does not get done"
            if not (second or site.queue or any(at <= site.now for at in site.next_due())):
                return
            for game_id in sorted(site.second(careless=second < 4)):
                self.observe(self.matches[game_id])
            self.read_mail()
            if not any(at <= site.now for at in site.next_due()):
                return
            site.traveller.shift(SECOND)

    # What is seen, and what the model says of it

    def observe(self, match):
        """Take from the log only what the cards decide, and when timeouts came."""
        game = Game.objects.get(pk=match.id)
        for event in store.events(game, match.seq):
            if event.type == "timeout":
                deadline, turn = match.deadline(), match.turn
                assert not turn.late, ("doubled", match.id, event)
                assert deadline is not None, ("early", match.id, event)
                assert deadline <= event.at <= deadline + SLACK, ("mistimed", deadline, event)
                turn.late, turn.first_late_at = True, min(turn.first_late_at, event.at)
                self.counts[f"timeouts ({match.policy})"] += 1
                self.plan(self.within(match.length), self.lose_patience, match, turn)
            self.counts["outages given back"] += event.type == "outage"
        table, match.seq = store.table(game), game.seq
        if table.result and not match.over:
            match.over = True
            match.end_turn(table.at)
        elif table.turn != match.turn_key and not match.over:
            match.turn_key = table.turn
            match.begin_turn(table.turn.seat, table.at)
            self.plan(self.think(match), self.take_turn, match, match.turn)
            if self.random.random() < 0.1:
                wish = self.random.choice([self.pause, self.pause, self.give_time])
                self.plan(self.within(match.length), wish, match)
        self.compare(match, game)

    def compare(self, match, game=None):
        deadline = match.deadline()
        if match.over or not self.site.well:
            return
        game = game or Game.objects.get(pk=match.id)
        assert game.deadline == deadline, ("deadline", match.id, game.deadline, deadline)
        self.counts["deadlines compared"] += 1
        assert match.turn.late or not deadline or self.site.now <= deadline + SLACK, "missed"
        if deadline and deadline not in match.turn.deadlines:
            match.turn.deadlines.append(deadline)
            for offset in (-MILLISECOND, SLACK + SECOND):
                self.plan(deadline + offset - self.site.now, self.look, match, deadline)

    def look(self, match, deadline):
        if match.deadline() == deadline:
            self.site.queue.append(("turns.advance", (match.id,)))  # a stray, to tempt it
            self.work()
            self.compare(match)

    def read_mail(self):
        while self.site.sent:
            at, message = self.site.sent.pop(0)
            match = self.matches[re.search(r"/games/(\w+)", message.body)[1]]
            (reader,) = [each for each in match.people if [each.user.email] == message.to]
            if "left to move" in message.subject:
                assert not any(rest.has(at) for rest in match.rests()), ("nagged", match.turn)
                assert reader is match.turn.person
                match.turn.reminders.append(at)
                continue
            assert not reader.is_quiet(at), ("woken", at, reader, message.subject)
            if message.subject.startswith("Your turn"):
                assert reader is match.turn.person
                match.turn.notices.append(at)

    # What people do

    def sign_up(self, number):
        name, zone, night = f"player{number}", ZONES[number % 4], NIGHTS[number * 5 // 4 % 4]
        address = dict.fromkeys(("email", "mail_to"), f"{name}@example.org")
        user = User.objects.create(name=name, username_key=name, **address)
        hours = night and {"start": night[0], "end": night[1]}
        preferences.update(user, {"time_zone": zone, "quiet_hours": hours})
        return Person(user, zone, night)

    def deal(self):
        if self.must_wait(self.deal):
            return
        random, game_id = self.random, f"{len(self.matches):016}"
        people, length = (
            random.sample(self.people, random.choice([2, 2, 3])),
            random.choice(LENGTHS),
        )
        policy = ["claim", "autoplay", "claim", "forfeit", "autoplay"][len(self.matches) % 5]
        terms = seats.Terms(
            "spite_and_malice",
            opponents=[{"user": each.user.name} for each in people[1:]],
            clock={"turn_seconds": int(length.total_seconds()), "on_timeout": policy},
            vacations=random.random() < 0.8,
            seed=str(random.random()),
        )
        seats.create(game_id, people[0].user, terms)
        for person in people[1:]:
            seats.join(game_id, person.user)
        match = Match(game_id, people, length, policy, terms.vacations, self.outages)
        self.matches[game_id] = match
        self.observe(match)

    def think(self, match):
        most = self.random.choices([3 * MINUTE, match.length, match.length * 2], [3, 12, 3])
        return self.within(most[0])

    def take_turn(self, match, turn):
        if match.over or turn is not match.turn or self.must_wait(self.take_turn, match, turn):
            return
        seat, turn.moved_at = match.people.index(turn.person), min(turn.moved_at, self.site.now)
        table = store.table(Game.objects.get(pk=match.id))
        while table.turn == match.turn_key:
            moves = table.legal_moves(seat)
            table = actions.move(match.id, turn.person.user, [self.random.choice(moves)]).table
            if self.random.random() < 0.1:  # called away in the middle
                self.plan(self.within(HOUR), self.take_turn, match, turn)
                break
        self.observe(match)

    def rivals(self, match):
        staying = store.table(Game.objects.get(pk=match.id)).people
        return [match.people[n] for n in sorted(staying) if match.people[n] != match.turn.person]

    def lose_patience(self, match, turn):
        if match.over or turn is not match.turn or not turn.late or not self.site.web:
            return
        if self.random.random() < 0.7:
            self.give_time(match)
            return
        actions.claim(match.id, self.rivals(match)[0].user)
        self.counts["claims"] += 1
        self.observe(match)

    def give_time(self, match):
        if not match.over and self.site.web:
            seconds = self.random.randrange(3600, 3 * 86_400)
            if len(self.rivals(match)) > 1 and match.turn.given + seconds * SECOND > 7 * DAY:
                return
            match.turn.given += seconds * SECOND
            actions.extend(match.id, self.rivals(match)[0].user, seconds)
            match.give(seconds * SECOND, self.site.now)
            self.counts["gifts of time"] += 1
            self.observe(match)

    def pause(self, match):
        if match.over or match.paused or match.turn.late or not self.site.web:
            return
        for person in (match.turn.person, *self.rivals(match)):
            actions.offer(match.id, person.user, "pause")
        match.pauses.append(Stretch(self.site.now))
        self.counts["pauses"] += 1
        self.plan(self.within(4 * DAY), self.resume, match)
        self.observe(match)

    def resume(self, match):
        if not match.over and not self.must_wait(self.resume, match):
            actions.resume(match.id, self.random.choice(self.rivals(match)).user)
            match.pauses[-1].end = self.site.now
            self.observe(match)

    def go_away(self, person):
        now, days = self.site.now, self.random.choice([1, 2, 3, 7, 14])
        if any(each.has(now) for each in person.vacations) or not self.site.web:
            return
        used = sum(-((each.start - each.end) // DAY) for each in person.vacations)
        try:
            vacations.begin(person.user, days)
        except Refusal:
            assert used + days > 30
            return
        assert used + days <= 30
        person.vacations.append(Stretch(now, now + days * DAY))
        self.counts["vacations"] += 1
        self.plan(self.within(2 * days * DAY), self.come_back, person)
        self.observe_all(person)

    def come_back(self, person):
        if person.vacations[-1].has(self.site.now) and self.site.web:
            vacations.end(person.user)
            person.vacations[-1].end = self.site.now
            self.observe_all(person)

    def observe_all(self, person=None):
        for match in self.matches.values():
            if not match.over and (person is None or person in match.people):
                self.observe(match)

    # What the host's machine does

    def break_down(self, part):
        site = self.site
        site.skip_to(site.now)
        site.web, site.worker = [(False, False), (True, False), (False, True)][part]
        self.outages.append(Stretch(site.now))
        self.worker_down += [] if site.worker else self.outages[-1:]
        self.counts["outages"] += 1
        self.plan(MINUTE + self.within(DAY), self.mend)

    def mend(self):
        self.site.web = self.site.worker = True
        self.outages[-1].end = self.site.now
        for game_id in self.matches:  # what was left in the broker may come before any sweep
            tasks.advance(game_id)
        for game_id in self.site.second(careless=False):
            self.observe(self.matches[game_id])
        self.read_mail()
        self.work()
        self.observe_all()

    def must_wait(self, *action):
        if not self.site.web:
            self.plan(HOUR, *action)
        return not self.site.web

    def within(self, most):
        return self.random.randrange(most // MILLISECOND) * MILLISECOND

    def plan(self, wait, act, *arguments):
        heapq.heappush(self.agenda, (self.site.now + wait, next(self.order), act, arguments))

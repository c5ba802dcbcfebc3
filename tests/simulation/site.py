"""The real services and tasks, on a clock that jumps and a broker that loses and repeats."""

from datetime import timedelta
from inspect import unwrap

from celery import current_app
from django.conf import settings
from django.db.models import Min
from django.utils import timezone

from common import nudges
from common.outbox import courier
from common.outbox.channel import Outcome
from games.clocks import tasks
from games.models import Game
from games.notices import smtp
from games.notices.models import Delivery, Notice
from tests.support.outbox import send_due
from tests.support.pulses import all_is_well, pulse

SECOND = timedelta(seconds=1)


class Site:
    def __init__(self, random, traveller, counts):
        self.random, self.traveller, self.counts = random, traveller, counts
        self.web = self.worker = True
        self.queue, self.strays, self.sent = [], [], []
        settings.EMAIL_HOST = "memory"
        smtp.send = self._take_mail
        current_app.send_task = lambda name, args, *_, **__: self.queue.append((name, args))
        nudges.send = lambda nudge: nudge()  # with no thread, so that a seed gives one run
        courier.wake = send_due
        all_is_well()

    async def _take_mail(self, message):
        self.sent.append((self.now, message))
        return Outcome()

    @property
    def now(self):
        return timezone.now()

    @property
    def well(self):
        return self.web and self.worker

    def skip_to(self, moment):
        """Leave out the seconds in which nothing is due, and stand in for their pulses."""
        moment += timedelta(microseconds=-moment.microsecond % 1000)  # the log's own precision
        self.traveller.move_to(max(moment, self.now))
        if self.well:
            all_is_well()

    def next_due(self):
        """A deadline that is waiting for an outage to end is not due yet."""
        if not self.worker:
            return []
        games = Game.objects.all() if self.web else Game.objects.filter(wake_at__gt=self.now)
        times = [
            games.aggregate(at=Min("wake_at")),
            Notice.objects.filter(due_at__isnull=False).aggregate(at=Min("due_at")),
            Delivery.objects.filter(due_at__isnull=False).aggregate(at=Min("due_at")),
        ]
        return [time["at"] for time in times if time["at"]]

    def second(self, careless):
        """Live through one sweep, and give the games whose tasks were run."""
        if self.web:
            pulse()
        if not self.worker:
            self.queue.clear()
            return set()
        for _ in range(1 + (self.random.random() < 0.1)):
            unwrap(tasks.sweep.run)()
            self.queue.append(("deliveries.sweep_outbox", ()))
        if self.strays and self.random.random() < 0.2:
            self.queue.append(self.strays.pop(0))
        ran = []
        while self.queue:
            task, luck = self.queue.pop(0), self.random.random()
            if careless and luck < 0.2:
                self.counts["tasks dropped"] += 1
                continue
            ran += [task] * (1 + (luck > 0.8))
            self.strays += [task] * (luck > 0.95)
            self.counts["tasks repeated"] += luck > 0.8
        for name, arguments in ran:
            unwrap(current_app.tasks[name].run)(*arguments)  # so that a fault is not just logged
        return {arguments[0] for name, arguments in ran if name == "turns.advance"}

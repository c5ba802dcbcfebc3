"""What goes wrong. Each fault is mended before it returns; its sleep is its length."""

import signal
import time
from datetime import UTC, datetime
from functools import partial


class Faults:
    LONG = 18  # seconds: more than a whole turn of the quick games

    def __init__(self, site, postgres, redis, random):
        self.site, self.postgres, self.redis, self.random = site, postgres, redis, random
        self.story = []

    def in_some_order(self):
        site, choose = self.site, self.random.choice
        crash_or_stop = choose([signal.SIGQUIT, signal.SIGINT])
        outages = {
            "Redis frozen": partial(self.freeze, [self.redis]),
            "PostgreSQL down": partial(self.restart, [self.postgres], signal.SIGQUIT),
            "no web": partial(self.restart, site.webs, signal.SIGKILL),
            "no worker": partial(self.restart, site.workers, signal.SIGKILL),
        }
        self.long = choose(list(outages))
        brief = [
            *(partial(self.restart, [each], signal.SIGKILL) for each in site.processes),
            partial(self.restart, [choose(site.processes)], signal.SIGTERM),
            partial(self.restart, [self.postgres], crash_or_stop),
            partial(self.restart, [self.redis], signal.SIGKILL),
            partial(self.freeze, [self.redis]),
            self.flush,
            self.two_beats,
        ]
        faults = [partial(fault, self.random.uniform(0, 2)) for fault in brief]
        # Nobody can move during these, and some deadlines fall in each.
        short = [
            partial(self.restart, site.webs, signal.SIGKILL),
            partial(self.restart, site.webs, signal.SIGTERM),
            partial(self.restart, [self.postgres], crash_or_stop),
            partial(self.freeze, site.webs),
            partial(self.freeze, [choose(site.webs)]),
        ]
        faults += [partial(fault, self.random.uniform(2, 9)) for fault in short]
        faults.append(partial(outages[self.long], self.LONG))
        self.random.shuffle(faults)
        return faults

    def restart(self, processes, how, seconds):
        for process in processes:
            assert process.child.poll() is None, process.log.read_text()[-3000:]
            self._note(how.name, process)
            code = process.stop(how)
            assert how != signal.SIGTERM or code == 0, process.log.read_text()[-3000:]
        time.sleep(seconds)
        for process in processes:
            process.start()
        for process in processes:
            process.wait_until_ready()
            self._note("ready", process)

    def freeze(self, processes, seconds):
        for process in processes:
            self._note(f"frozen for {seconds:.1f} s", process)
            process.child.send_signal(signal.SIGSTOP)
        time.sleep(seconds)
        for process in processes:
            process.child.send_signal(signal.SIGCONT)

    def flush(self, seconds):
        self._note("flushed", self.redis)
        for _ in range(10):
            self.redis.ask("FLUSHALL")
            time.sleep(seconds / 10)

    def two_beats(self, seconds):
        """The second stays, through the faults that follow."""
        self.site.start("beat").wait_until_ready()
        time.sleep(seconds)

    def _note(self, what, process):
        self.story.append((datetime.now(UTC), f"{process.log.stem}: {what}"))

"""What goes wrong. Each fault is mended before it returns; its sleep is its length."""

import signal
import time
from datetime import UTC, datetime
from functools import partial

from tests.support.waiting import wait_for


class Faults:
    LONG = 18  # seconds: more than a whole turn of the quick games

    def __init__(self, site, postgres, redises, relay, random):
        self.site, self.postgres, self.relay, self.random = site, postgres, relay, random
        self.redis, self.spare = redises[:1], redises[1]  # a list, which a failover changes
        self.story = []

    def in_some_order(self):
        site, choose = self.site, self.random.choice
        crash_or_stop = choose([signal.SIGQUIT, signal.SIGINT])
        outages = {
            "Redis frozen": partial(self.freeze, self.redis),
            "Redis silent": self.silence,
            "PostgreSQL read-only": self.read_only,
            "PostgreSQL down": partial(self.restart, [self.postgres], signal.SIGQUIT),
            "no web": partial(self.restart, site.webs, signal.SIGKILL),
            "no worker": partial(self.restart, site.workers, signal.SIGKILL),
        }
        self.long = choose(list(outages))
        brief = [
            *(partial(self.restart, [each], signal.SIGKILL) for each in site.processes),
            partial(self.restart, [choose(site.processes)], signal.SIGTERM),
            partial(self.restart, [self.postgres], crash_or_stop),
            partial(self.restart, self.redis, signal.SIGKILL),
            partial(self.freeze, self.redis),
            self.flush,
            self.two_beats,
        ]
        faults = [partial(fault, self.random.uniform(0, 2)) for fault in brief]
        # Nobody can move or time out during these, and some deadlines fall in each.
        short = [
            partial(self.restart, site.webs, signal.SIGKILL),
            partial(self.restart, site.webs, signal.SIGTERM),
            partial(self.restart, [self.postgres], crash_or_stop),
            partial(self.freeze, site.webs),
            self.read_only,
            self.silence,
            self.demote,
            partial(self.freeze, [choose(site.webs)]),
        ]
        faults += [partial(fault, self.random.uniform(2, 9)) for fault in short]
        faults.append(partial(outages[self.long], self.LONG))
        self.random.shuffle(faults)
        return faults

    def spoil_snapshots(self):
        """Delete some and damage some. The fault that follows may empty the caches."""
        some = """ctid IN (
            SELECT ctid FROM games_snapshot WHERE random() < 0.2 FOR UPDATE SKIP LOCKED
        )"""
        for harm in (
            "DELETE FROM games_snapshot",
            "UPDATE games_snapshot SET packed = set_byte(packed, 99, get_byte(packed, 99) # 1)",
            "UPDATE games_snapshot SET packed = substring(packed for 200)",
            "UPDATE games_snapshot SET seq = greatest(seq - 1, 0)",
        ):
            self.site.sql(f"{harm} WHERE {some}")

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
        self._note("flushed", self.redis[0])
        for _ in range(10):
            self.redis[0].ask("FLUSHALL")
            time.sleep(seconds / 10)

    def silence(self, seconds):
        self._note(f"silent for {seconds:.1f} s", self.redis[0])
        self.relay.go_silent()
        time.sleep(seconds)
        self.relay.come_back()
        self._until_the_sweep_runs()

    def demote(self, seconds):
        """Open connections stay with the old primary, and new ones reach the new one late."""
        old, self.redis[0] = self.redis[0], self.spare
        self._note(f"demoted, and replaced after {seconds:.1f} s", old)
        old.ask("REPLICAOF", "127.0.0.1", str(self.spare.port))
        time.sleep(seconds)
        self.relay.target = self.spare.port
        self._until_the_sweep_runs()

    def read_only(self, seconds):
        self._note(f"read-only for {seconds:.1f} s", self.postgres)
        self.postgres.set_read_only(True)
        time.sleep(seconds)
        self.postgres.set_read_only(False)

    def _until_the_sweep_runs(self):
        """A later fault restarts each worker, which would hide one that had hung."""
        query, now = "SELECT 1 FROM games_pulse WHERE well_at > %s", datetime.now(UTC)
        wait_for(lambda: self.site.sql(query, now), 60, every=0.5)

    def two_beats(self, seconds):
        """The second stays, through the faults that follow."""
        self.site.start("beat").wait_until_ready()
        time.sleep(seconds)

    def _note(self, what, process):
        self.story.append((datetime.now(UTC), f"{process.log.stem}: {what}"))

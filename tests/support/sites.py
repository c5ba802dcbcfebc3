"""A real `cardpost serve`, in a process of its own, on a database of its own."""

import re
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

from bench.rig.processes import plain_environment
from tests.support import services
from tests.support.clients import Client
from tests.support.waiting import wait_for

ROOT = Path(__file__).parents[2]
CARDPOST = (sys.executable, str(ROOT / "manage.py"))


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def cardpost(*words, **environment):
    return subprocess.run(
        [*CARDPOST, *words],
        env=plain_environment(**environment),
        capture_output=True,
        text=True,
        timeout=120,
    )


class Site:
    def __init__(self, folder, environment, cleanup, command=CARDPOST, flags=()):
        self.folder, self.environment, self._cleanup = folder, environment, cleanup
        self._command = [*command, "serve", *flags]
        self._log = folder / "log"
        self.port = 0

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        return self._log.read_text()

    def start(self):
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [*self._command, "--port", str(self.port)],
                cwd=self.folder,
                env=plain_environment(**self.environment),
                stdout=log,
                stderr=log,
                # A test run in the background would otherwise pass on an ignored Ctrl-C.
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )
        wait_for(lambda: "Ctrl-C" in self.output or self.process.poll() is not None, 60)
        assert self.process.poll() is None, self.output
        self.port = int(re.search(r"http://127.0.0.1:(\d+)", self.output)[1])
        assert self.client().get(f"{self.url}/healthz").status_code == 200

    def stop(self, how=signal.SIGINT):
        self.process.send_signal(how)
        try:
            return self.process.wait(20)
        finally:
            self.process.kill()

    def listening(self):
        return is_open(self.port)

    def client(self):
        return self._cleanup.enter_context(Client(self.url))

    def player(self, name=None):
        return self.client().sign_up(name)


@contextmanager
def running_site(folder, postgres=services.POSTGRES, redis=services.REDIS, settings=(), **how):
    with ExitStack() as cleanup:
        environment = {
            "CARDPOST_DATA": str(folder / "data"),
            "CARDPOST_WINNABLE_STOCK": "0",  # or every site would spend minutes on solving
            "DATABASE_URL": cleanup.enter_context(services.fresh_database(postgres)),
            "REDIS_URL": redis,
            **dict(settings),
        }
        site = Site(folder, environment, cleanup, **how)
        try:
            site.start()
            yield site
        finally:
            site.stop()
        assert "Traceback" not in site.output, site.output

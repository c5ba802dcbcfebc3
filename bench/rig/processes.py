"""Processes that can be stopped, started again and measured."""

import os
import re
import shutil
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import psycopg
import redis


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def plain_environment(**settings: str) -> dict[str, str]:
    """Give this process's environment, with these settings of Cardpost's and no others."""
    ours = ("CARDPOST_", "DATABASE_URL", "DJANGO_", "EMAIL_URL", "REDIS_URL")
    theirs = {name: v for name, v in os.environ.items() if not name.startswith(ours)}
    return theirs | {"CARDPOST_WINNABLE_STOCK": "0"} | settings  # a new site would be solving


class Process:
    def __init__(
        self,
        command: Sequence[str],
        log: Path,
        environment: Mapping[str, str] | None = None,
        ready: Callable[[], object] = lambda: True,
        user: str | None = None,
    ) -> None:
        self.command, self.log = command, log
        self._environment, self._ready, self._user = environment, ready, user

    def start(self) -> None:
        with self.log.open("a") as log:
            self._began_at = log.tell()
            self.child = subprocess.Popen(
                self.command,
                cwd=self.log.parent,
                env=self._environment,
                user=self._user,
                stdout=log,
                stderr=log,
            )

    def has_said(self, words: str) -> bool:
        return words.encode() in self.log.read_bytes()[self._began_at :]

    def wait_until_ready(self) -> None:
        give_up = time.monotonic() + 120
        while self.child.poll() is None and time.monotonic() < give_up:
            with suppress(OSError, psycopg.OperationalError, redis.RedisError):
                if self._ready():
                    return
            time.sleep(0.02)
        raise RuntimeError(f"{self.command} did not start:\n{self.log.read_text()[-3000:]}")

    def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        self.child.send_signal(signal.SIGCONT)
        self.child.send_signal(how)
        try:
            return self.child.wait(30)
        finally:
            self.child.kill()

    def cpu_seconds(self) -> float:
        return _ticks(self.child.pid) / os.sysconf("SC_CLK_TCK")

    def status(self, name: str) -> int:
        """Give a figure such as Threads, or VmRSS in kB."""
        status = Path(f"/proc/{self.child.pid}/status").read_text()
        return int(re.findall(rf"{name}:\s*(\d+)", status)[0])


class Postgres(Process):
    """A cluster of its own, with PostgreSQL's default settings, so fsync is on."""

    def __init__(self, folder: Path) -> None:
        self.port, programs = free_port(), postgres_programs()
        assert programs, "PostgreSQL's server is not installed."
        user = "postgres" if os.geteuid() == 0 else None  # it will not run as root
        folder.mkdir()
        shutil.chown(folder, user or os.geteuid())
        data = ["-D", str(folder / "data")]
        how = ["-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        initdb = [str(programs / "initdb"), *data, *how]
        subprocess.run(initdb, check=True, capture_output=True, user=user, cwd=folder)
        where = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        command = [str(programs / "postgres"), *data, *where]
        super().__init__(command, folder / "log", ready=self._answers, user=user)

    def url(self, database: str = "postgres") -> str:
        return f"postgres://postgres@127.0.0.1:{self.port}/{database}"

    def create(self, database: str) -> str:
        self.run(f"CREATE DATABASE {database}")
        return self.url(database)

    def set_read_only(self, is_so: bool) -> None:
        """It applies to open connections too."""
        self.run(f"ALTER SYSTEM SET default_transaction_read_only = {is_so}")
        self.run("SELECT pg_reload_conf()")

    def run(self, statement: str) -> list[object]:
        with psycopg.connect(self.url(), autocommit=True) as admin:
            cursor = admin.execute(statement)
            return list(cursor) if cursor.description else []

    def stop(self, how: signal.Signals = signal.SIGINT) -> int:
        return super().stop(how)  # SIGTERM would wait for its clients

    def _answers(self) -> bool:
        psycopg.connect(self.url()).close()
        return True


class Redis(Process):
    def __init__(self, folder: Path, *flags: str) -> None:
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        log = folder / f"redis-{self.port}.log"
        super().__init__([*command, *flags], log, ready=lambda: self.ask("PING"))

    def ask(self, *command: str) -> object:
        with redis.Redis.from_url(self.url) as client:
            return client.execute_command(*command)


def postgres_programs() -> Path | None:
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=""
    )
    return Path(found).resolve().parent if found else None


def _ticks(pid: int) -> int:
    """Of a process and its children, living and ended."""
    stats = {}
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            stats[int(path.parent.name)] = path.read_text().rpartition(") ")[2].split()
    family = [stat for each, stat in stats.items() if pid in (each, int(stat[1]))]
    return sum(int(ticks) for stat in family for ticks in stat[11:15])

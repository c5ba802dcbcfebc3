"""`cardpost serve` on SQLite: how soon it is ready, what it takes when idle, and its moves."""

import asyncio
import subprocess
import sys
import time
from statistics import median

import uvloop

from bench.rig.players import matches, play, sign_up
from bench.rig.sites import rig

IDLE_SECONDS, ROUNDS = 20, 3


def timed_baseline() -> float:
    began = time.perf_counter()
    subprocess.run(
        [sys.executable, "-c", "import django.db.models, celery.worker, uvicorn"], check=True
    )
    return time.perf_counter() - began


async def main() -> None:
    starts = []
    for _ in range(ROUNDS):
        with rig() as here:
            began = time.perf_counter()
            server, _ = here.embedded()
            first = time.perf_counter() - began
            server.stop()
            began = time.perf_counter()
            here.embedded()
            starts.append([first, time.perf_counter() - began, timed_baseline()])
    first, later, baseline = map(median, zip(*starts, strict=True))
    print(f"Ready in {first:.1f} s at first, then {later:.1f}. Bare imports take {baseline:.1f}")

    with rig() as here:
        server, port = here.embedded(CARDPOST_RATE_LIMITS="off")
        before = server.cpu_seconds()
        await asyncio.sleep(IDLE_SECONDS)
        share = (server.cpu_seconds() - before) / IDLE_SECONDS
        print(f"Idle: {server.status('VmRSS') / 1024:.0f} MB, and {share:.1%} of a core")
        async with matches([port], [await sign_up(port) for _ in range(64)]) as playing:
            runs = [await play(playing, 5, [server]) for _ in range(ROUNDS + 1)][1:]
        rate, cpu = median(run.rate for run in runs), median(run.cpu_ms[0] for run in runs)
        locked = server.log.read_text().count("locked")
        print(f'{rate:.0f} moves a second at {cpu:.1f} ms of CPU, and "locked" {locked} times')


if __name__ == "__main__":
    uvloop.run(main())

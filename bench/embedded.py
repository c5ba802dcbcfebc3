"""`cardpost serve` on SQLite: how soon it is ready, what it takes when idle, and its moves."""

import asyncio
import subprocess
import sys
import time
from contextlib import AsyncExitStack
from statistics import median

import uvloop

from bench.rig.players import matches, play, sign_up
from bench.rig.sites import ROOT, rig

IDLE_SECONDS, ROUNDS = 20, 3
RELEASE = "1f56f764500381e2dd9381bf0363227e63bb7c27"


def first_release() -> str:
    """Give its `cardpost` command, which is installed from this repository's history once."""
    programs = ROOT / "build" / RELEASE / "bin"
    if not (programs / "cardpost").exists():
        subprocess.run([sys.executable, "-m", "venv", programs.parent], check=True)
        source = f"git+{ROOT.as_uri()}@{RELEASE}"
        subprocess.run([programs / "pip", "install", "--quiet", source], check=True)
    return str(programs / "cardpost")


def timed_baseline() -> float:
    began = time.perf_counter()
    subprocess.run(
        [sys.executable, "-c", "import django.db.models, celery.worker, uvicorn"], check=True
    )
    return time.perf_counter() - began


def starting() -> None:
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


async def idling() -> None:
    with rig() as here:
        server, _ = here.embedded()
        before = server.cpu_seconds()
        await asyncio.sleep(IDLE_SECONDS)
        share = (server.cpu_seconds() - before) / IDLE_SECONDS
        print(f"Idle: {server.status('VmRSS') / 1024:.0f} MB, and {share:.1%} of a core")


async def moving() -> None:
    async with AsyncExitStack() as stack:
        sites = []
        for program in ("cardpost", first_release()):
            here = stack.enter_context(rig())
            server, port = here.embedded(program, CARDPOST_RATE_LIMITS="off")  # for the sign-ups
            players = [await sign_up(port) for _ in range(64)]
            server.stop()
            server, port = here.embedded(program)
            sites.append((server, await stack.enter_async_context(matches([port], players))))
        rounds = [[await play(games, 3, [server]) for server, games in sites] for _ in range(8)][1:]
        locked = sites[0][0].log.read_text().count("locked")
    for name, runs in zip(("Now", "The first release"), zip(*rounds, strict=True), strict=True):
        rate, cpu = median(run.rate for run in runs), median(run.cpu_ms[0] for run in runs)
        print(f"{name}: {rate:.0f} moves a second at {cpu:.1f} ms of CPU")
    ratio = median(now.rate / then.rate for now, then in rounds)
    print(f'That is {ratio:.2f} times as many, with "locked" {locked} times')


async def main() -> None:
    starting()
    await idling()
    await moving()


if __name__ == "__main__":
    uvloop.run(main())

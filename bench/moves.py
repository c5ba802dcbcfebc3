"""Moves a second, and what a game's length adds, in turn with boardgame.io on one PostgreSQL."""

import asyncio
import json
import os
import secrets
import subprocess
from pathlib import Path
from statistics import median
from typing import Any

import uvloop

from bench.rig import filling
from bench.rig.players import Match, matches, measure, play
from bench.rig.processes import Postgres, Redis, free_port
from bench.rig.sites import Production, rig

MATCHES, ROUNDS, WARM_SECONDS, RUN_SECONDS = 32, 5, 3, 5


def peer(postgres: Postgres, **more: int) -> Any:
    settings = {"MATCHES": MATCHES, "WARM_S": WARM_SECONDS, "RUN_S": RUN_SECONDS, **more}
    settings |= {"PORT": free_port(), "PG_PID": postgres.child.pid}
    environment = os.environ | {name: str(value) for name, value in settings.items()}
    environment["DATABASE_URL"] = postgres.create(f"peer{secrets.token_hex(4)}")
    driver = Path(__file__).with_name("peer") / "driver.js"
    return json.loads(subprocess.check_output(["node", driver], env=environment))


async def rates(site: Production, postgres: Postgres, redis: Redis) -> None:
    """Each row has moves a second, and the CPU of a move in the servers and in what stores it."""
    runs: dict[str, list[list[float]]] = {}
    for _ in range(ROUNDS):
        for name, browser in (("Cardpost", False), ("  to two browsers", True)):
            async with matches(site.ports, filling.people(site, 2 * MATCHES), browser) as playing:
                await play(playing, WARM_SECONDS)
                ours = await play(playing, RUN_SECONDS, site.processes, [postgres, redis])
            runs.setdefault(name, []).append([ours.rate, *ours.cpu_ms])
        theirs = await asyncio.to_thread(peer, postgres)
        row = [theirs[name] for name in ("moves_per_s", "server_cpu_ms", "db_cpu_ms")]
        runs.setdefault("boardgame.io", []).append(row)
    for name, rows in runs.items():
        rate, server, stores = map(median, zip(*rows, strict=True))
        ratios = [row[0] / base[0] for row, base in zip(rows, runs["boardgame.io"], strict=True)]
        print(
            f"{name:17} {rate:.0f} moves a second, {median(ratios):.2f} times the peer "
            f"({min(ratios):.2f} to {max(ratios):.2f}). CPU a move: {server:.1f} + {stores:.1f} ms"
        )


async def growth(site: Production, postgres: Postgres) -> None:
    """Compare the CPU of moves 291 to 310 with that of moves 1 to 20, the database's included."""

    async def cost(playing: list[Match], moves: int) -> float:
        work = [match.play_to(match.seq + moves) for match in playing]
        return (await measure(playing, work, [*site.processes, postgres])).cpu_ms[0]

    async with (
        matches(site.ports, filling.people(site, 2 * MATCHES)) as new,
        matches(site.ports, filling.people(site, 2 * MATCHES)) as old,
    ):
        await cost(old, 290)
        ratios = [await cost(old, 5) / await cost(new, 5) for _ in range(4)]
    theirs = await asyncio.to_thread(peer, postgres, GROWTH=1)
    early, late = (
        theirs[f"move_{n}"]["server_cpu_ms"] + theirs[f"move_{n}"]["db_cpu_ms"] for n in (10, 300)
    )
    print(f"Move 300 against move 10: Cardpost {median(ratios):.2f}, the peer {late / early:.2f}")


async def one_client(site: Production, postgres: Postgres) -> None:
    async with matches(site.ports, filling.people(site, 2)) as (match,):
        warm = await play([match], RUN_SECONDS)
    theirs = await asyncio.to_thread(peer, postgres, MATCHES=1)
    print(f"One client: {warm.median_ms:.1f} ms, and the peer {theirs['p50_ms']:.1f}")


async def main() -> None:
    with rig() as here:
        postgres, redis = here.services()
        site = Production(here, postgres.create("cardpost"), redis.url)
        await one_client(site, postgres)
        await rates(site, postgres, redis)
        await growth(site, postgres)


if __name__ == "__main__":
    uvloop.run(main())

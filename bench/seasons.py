"""Starting the largest round robin, and what that does to a move in another game."""

import asyncio
import time
from statistics import median

import uvloop

from bench.rig.players import Match, Player, matches, sign_up
from bench.rig.sites import Production, rig
from bench.rig.wire import Line

PLAYERS, ROUNDS = 64, 5
TERMS = {"name": "Winter", "format": "round_robin", "game": "spite_and_malice"}
PAUSE = 0.02  # between moves


async def move_until(match: Match, done: asyncio.Future[None]) -> list[float]:
    match.times.clear()
    while not done.done():
        await (match.deal() if match.seq > len(match.script) else match.move())
        await asyncio.sleep(PAUSE)
    return list(match.times)


async def timed(line: Line, path: str, body: object, times: list[float]) -> None:
    began = time.perf_counter()
    await line.get(path, body)
    times.append(time.perf_counter() - began)


async def measure(name: str, port: int) -> None:
    people: list[Player] = [await sign_up(port) for _ in range(PLAYERS + 2)]
    lines = [Line(port, each.token) for each in people[:PLAYERS]]
    organiser, club = lines[0], await lines[0].get("/clubs", {"name": "Club"})
    for line in lines:
        await line.get(f"/clubs/{club['id']}/join", {"code": club["invite_code"]})
    starts, reads, before, during = (list[float]() for _ in range(4))
    async with matches([port], people[PLAYERS:]) as (match,):
        for _ in range(ROUNDS):
            season = await organiser.get(f"/clubs/{club['id']}/seasons", TERMS)
            path = f"/seasons/{season['id']}"
            for line in lines:
                await line.get(f"{path}/join", {})
            before += await move_until(match, asyncio.ensure_future(asyncio.sleep(2)))
            start = asyncio.ensure_future(timed(organiser, f"{path}/start", {}, starts))
            during += await move_until(match, start)
            await start
            await timed(organiser, path, None, reads)
            await organiser.get(f"{path}/cancel", {})
    print(f"{name}: it starts in {median(starts):.2f} s, at worst {max(starts):.2f}", end="")
    print(f", and is read in {median(reads) * 1000:.0f} ms")
    for when, times in (("before", before), ("during", during)):
        print(f"  A move {when}: {median(times):.1f} ms, at worst {max(times):.0f}")


def main() -> None:
    unlimited = {"CARDPOST_RATE_LIMITS": "off"}
    with rig() as here:
        uvloop.run(measure("SQLite", here.embedded(**unlimited)[1]))
    with rig() as here:
        postgres, redis = here.services()
        site = Production(here, postgres.create("cardpost"), redis.url, 1, 1, **unlimited)
        uvloop.run(measure("PostgreSQL", site.ports[0]))


if __name__ == "__main__":
    main()

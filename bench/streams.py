"""10,000 idle streams on one process, and moves on that process with them and without."""

import asyncio
import re
import resource
import time

import uvloop

from bench.rig import filling
from bench.rig.players import Run, matches, play
from bench.rig.sites import Production, fetch, rig
from bench.rig.wire import Line

STREAMS, AT_ONCE = 10_000, 50
SECONDS = 40  # long enough for every stream to be kept alive, and to look unasked


async def listen(line: Line, path: str, opened: asyncio.Event) -> None:
    async for _ in line.stream(path):
        opened.set()


def describe(site: Production) -> str:
    web, metrics = site.webs[0], fetch(site.metrics_ports[0], "/metrics")
    streams = float(re.findall(r"\ncardpost_open_streams (\S+)", metrics)[0])
    connections = site.sql("SELECT 1 FROM pg_stat_activity WHERE datname = current_database()")
    return (
        f"{streams:.0f} streams, {web.status('VmHWM') / 1024:.0f} MB at most, "
        f"{web.status('Threads')} threads, {len(connections) - 1} connections with the worker's"
    )


def pace(run: Run) -> str:
    return f"{run.rate:.0f} moves a second at {run.cpu_ms[0]:.1f} ms of CPU"


async def main() -> None:
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with rig() as here:
        postgres, redis = here.services()
        site = Production(here, postgres.create("cardpost"), redis.url, webs=1)
        async with matches(site.ports, filling.people(site, 64)) as playing:
            idlers = filling.people(site, STREAMS)
            games = filling.copies(site, playing[0].id, STREAMS // 2, idlers)
            site.sql("ANALYZE")
            before = await play(playing, SECONDS / 2, site.webs)
            print(f"Before: {pace(before)}. {describe(site)}")

            streams, began = [], time.monotonic()
            for first in range(0, STREAMS, AT_ONCE):
                opening = {number: asyncio.Event() for number in range(first, first + AT_ONCE)}
                for n, opened in opening.items():  # one of each pair is at the table, one at home
                    path = f"/games/{games[n // 2]}/stream?game=true" if n % 2 else "/me/stream"
                    line = Line(site.ports[0], idlers[n].token)
                    streams.append(asyncio.create_task(listen(line, path, opened)))
                async with asyncio.timeout(60):
                    await asyncio.gather(*(opened.wait() for opened in opening.values()))
            print(f"Opened in {time.monotonic() - began:.0f} s.")
            during = await play(playing, SECONDS, site.webs)
            print(f"With them: {pace(during)}. {describe(site)}")

            for stream in streams:
                stream.cancel()
            await play(playing, 5)
            after = await play(playing, SECONDS / 2, site.webs)
            share = 2 * during.rate / (before.rate + after.rate)
            print(f"After: {pace(after)}, so they kept {share:.0%} of their rate.")


if __name__ == "__main__":
    uvloop.run(main())

"""The fault test: `python -m tests.faults 20` runs seeds 1 to 20, and `... 7 7` seed 7 alone.

With `--busy`, three processes for each core spin meanwhile.

A seed fixes the faults, their order and their lengths, but not how the processes interleave.
"""

import asyncio
import os
import sys
import time
from multiprocessing import get_context
from random import Random

from bench.rig.processes import Redis
from bench.rig.sites import Production, rig
from tests.faults import checks
from tests.faults.faults import Faults
from tests.faults.players import Club
from tests.support.mailbox import running_mailbox
from tests.support.relay import running_relay


async def run(seed):
    with running_mailbox() as mailbox, running_relay(None) as relay, rig() as here:
        postgres, redis = here.services()
        redises, relay.target = [redis, here.run(Redis(here.folder))], redis.port
        settings = {"EMAIL_URL": mailbox.url, "CARDPOST_NOTICE_DELAY": "1"}
        database, by_relay = postgres.create("cardpost"), f"redis://127.0.0.1:{relay.port}"
        site = Production(here, database, by_relay, workers=2, **settings)
        club = Club(site, Random(seed))
        faults = Faults(site, postgres, redises, relay, Random(seed))
        backlog = 0
        async with club.open():
            for fault in faults.in_some_order():
                await asyncio.to_thread(faults.spoil_snapshots)
                await asyncio.to_thread(fault)
                await club.until_all_is_moving()
                backlog = max(backlog, await asyncio.to_thread(checks.mails_waiting, site))
            await club.stop_moving()
            mails = await asyncio.to_thread(checks.notices, site, mailbox, faults)
            await checks.moves_and_streams(site, club)
            matches = await checks.matches(site, club)
            seasons = await club.league.check()
        overslept = checks.clocks(site, club, faults)
        checks.logs_verify(site, here.folder)
        checks.output(site, club)
        return (
            f"{faults.long} for {faults.LONG} s; {club.summary()}; {matches}; {seasons}; "
            f"{overslept} lost by a client that overslept; {mails} mails, "
            f"and at most {backlog} waiting"
        )


def spin(parent):
    while os.getppid() == parent:
        sum(range(100_000))


for _ in range(3 * os.cpu_count() * ("--busy" in sys.argv)):
    get_context("fork").Process(target=spin, args=[os.getpid()], daemon=True).start()
numbers = [int(word) for word in sys.argv[1:] if word != "--busy"] or [20]
for seed in range(numbers[0] if len(numbers) > 1 else 1, numbers[-1] + 1):
    began = time.monotonic()
    print(f"Seed {seed}:", end=" ", flush=True)
    print(f"{asyncio.run(run(seed))}; passed in {time.monotonic() - began:.0f} s", flush=True)

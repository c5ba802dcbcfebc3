"""10,000 deadlines in one second, and a client's moves before them and meanwhile."""

import asyncio
from statistics import median

import uvloop

from bench.rig import filling
from bench.rig.players import matches
from bench.rig.sites import Production, rig

GAMES, EVENTS, TURN_SECONDS = 10_000, 20, 30
_TIMEOUTS = (
    "SELECT count(*), count(DISTINCT game_id), max(at) FROM games_event WHERE type = 'timeout'"
)


async def main() -> None:
    with rig() as here:
        postgres, redis = here.services()
        site = Production(here, postgres.create("cardpost"), redis.url, workers=2)
        players, clock = filling.people(site, GAMES), {"turn_seconds": TURN_SECONDS}
        async with matches(site.ports, players[:2], clock=clock) as (model,):
            await model.play_to(EVENTS)
        filling.copies(site, model.id, GAMES - 1, players)
        site.sql("ANALYZE")
        ((deadline,),) = site.sql("SELECT DISTINCT deadline FROM games_game")

        async with matches(site.ports, filling.people(site, 2)) as (match,):

            async def move_until(condition: str) -> str:
                match.times.clear()
                while not site.sql(f"SELECT 1 WHERE {condition}"):
                    for _ in range(5):
                        await (match.deal() if match.seq > len(match.script) else match.move())
                        await asyncio.sleep(0.1)
                return f"{median(match.times):.0f} ms, at worst {max(match.times):.0f}"

            before = await move_until(f"now() > '{deadline}'")
            during = await move_until(
                f"NOT EXISTS (SELECT FROM games_game WHERE wake_at = '{deadline}')"
            )
        ((timeouts, games, last),) = site.sql(_TIMEOUTS)
        late = (last - deadline).total_seconds()
        outages = len(site.sql("SELECT 1 FROM games_outage"))
        print(
            f"{timeouts} timeouts in {games} games, the last {late:.0f} s "
            f"late, with {outages} outages. A move took {during}; before, {before}"
        )


if __name__ == "__main__":
    uvloop.run(main())

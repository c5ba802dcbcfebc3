"""A site of 100,000 running games and 5 million events, in turn with one of a tenth of that."""

import random
import time
from statistics import median

import uvloop

from bench.rig import filling
from bench.rig.players import Match, matches
from bench.rig.sites import Production, rig

SIZES, EVENTS, ROUNDS, TRIES = (10_000, 100_000), 50, 7, 20
_SWEEPS = f"""
import timeit, statistics
from config.tasks import sweep_outbox
from games.clocks.tasks import sweep
both = lambda: (sweep(), sweep_outbox())
print(1000 * statistics.median(timeit.repeat(both, number=1, repeat={10 * TRIES})))
"""


async def fill(site: Production, size: int) -> tuple[Match, list[str]]:
    """Each player has 20 games, each game a reminder waiting, and each move a key."""
    async with matches(site.ports, filling.people(site, 2)) as (match,):
        await match.play_to(EVENTS)
    games = []
    for _ in range(size // 10_000):
        games += filling.copies(site, match.id, 10_000, filling.people(site, 1000))
    site.sql(
        """
        INSERT INTO accounts_notice (user_id, kind, topic, mark, not_before, due_at)
        SELECT user_id, 'reminder', game_id, 1, now(), now() + '2 days'
        FROM games_seat WHERE number = 0;
        INSERT INTO games_keyedrequest (user_id, key, digest, game_id, created_at)
        SELECT user_id, hash || game_id, hash, game_id, at
        FROM games_event JOIN games_seat USING (game_id) WHERE number = seat
        """
    )
    site.sql("VACUUM ANALYZE")
    return match, games


async def timings(site: Production, match: Match, games: list[str]) -> list[float]:
    """The moves are in games from all over the site, which no cache holds."""
    match.times.clear()
    for _ in range(TRIES):
        game_id = games.pop(random.randrange(len(games)))
        seated = site.sql(
            "SELECT user_id FROM games_seat WHERE game_id = %s ORDER BY number", game_id
        )
        match.hand_over([filling.player(name) for (name,) in seated])
        await match.take_up(game_id, EVENTS)
        await match.move()
    lists = []
    for _ in range(TRIES):
        began = time.perf_counter()
        await match.lines[0].get("/games")
        lists.append((time.perf_counter() - began) * 1000)
    return [median(match.times), median(lists), float(site.command("shell", "-v0", "-c", _SWEEPS))]


async def main() -> None:
    with rig() as here:
        postgres, redis = here.services()
        sites = [Production(here, postgres.create(f"s{n}"), redis.url, webs=1) for n in SIZES]
        filled = [await fill(site, size) for site, size in zip(sites, SIZES, strict=True)]
        sites[0].sql("CHECKPOINT")
        rounds = [
            [await timings(site, *each) for site, each in zip(sites, filled, strict=True)]
            for _ in range(ROUNDS)
        ]
        for place, name in enumerate(("A move", "My games", "An idle sweep")):
            small, large = (median(each[size][place] for each in rounds) for size in (0, 1))
            print(f"{name}: {small:.1f} and {large:.1f} ms, {large / small:.2f} times")
        for table, megabytes in sites[1].sql(
            """SELECT relname, pg_total_relation_size(relid) / 1000000 FROM pg_stat_user_tables
            ORDER BY 2 DESC LIMIT 4"""
        ):
            print(f"{table}: {megabytes} MB")


if __name__ == "__main__":
    uvloop.run(main())

"""What a long log or many games add, beside the same work on a short log or a few."""

import time
from collections.abc import Awaitable
from contextlib import aclosing
from itertools import count, permutations
from statistics import median

import uvloop

from bench.rig import filling
from bench.rig.players import Match, Player, matches
from bench.rig.sites import Production, rig
from bench.rig.wire import Line
from games.catalog import GAMES
from games.engine.options import read_options

ROUNDS, COPIES = 7, 15


async def timed(work: Awaitable[object]) -> float:
    began = time.perf_counter()
    await work
    return (time.perf_counter() - began) * 1000


def compare(what: str, small: list[float], large: list[float]) -> None:
    few, many = median(small), median(large)
    print(f"{what}: {many:.1f} ms against {few:.1f}, or {many / few:.1f} times")


async def cold_moves(site: Production) -> None:
    """Each is the first of its turn, as in play over days. Its warm twin is made after a look."""

    async def copies_at(match: Match, seq: int) -> list[str]:
        await match.play_to(seq)
        while match.script[match.seq - 1][0] == match.script[match.seq - 2][0]:
            await match.move()
        return filling.copies(site, match.id, 2 * ROUNDS * COPIES, match.players)

    async def move(game_id: str, seq: int, warm: bool) -> float:
        seat, text = match.script[seq - 1]
        line, body = match.lines[seat], {"moves": [text], "after": seq}
        if warm:
            await line.get(f"/games/{game_id}")
        return await timed(line.get(f"/games/{game_id}/moves", body, game_id))

    async with matches(site.ports, filling.people(site, 2)) as (match,):
        while len(match.script) < 330:
            await match.deal()
        short, early = await copies_at(match, 50), match.seq
        long, late = await copies_at(match, 300), match.seq
        rows = [
            (
                await move(short.pop(), early, False),
                await move(long.pop(), late, False),
                await move(long.pop(), late, True),
            )
            for _ in range(ROUNDS * COPIES)
        ]
    at_50, at_300, warm = map(list, zip(*rows, strict=True))
    compare("A move that no cache holds, at 300 events against 50", at_50, at_300)
    compare("The same, against a warm move", warm, at_300)


async def my_stream(site: Production) -> None:
    async def opening(player: Player, games: int) -> None:
        async with aclosing(Line(site.ports[0], player.token).stream("/me/stream")) as stream:
            for _ in range(games):
                await anext(stream)

    async with matches(site.ports, filling.people(site, 2)) as (model,):
        await model.play_to(100)
    times: dict[int, list[float]] = {50: [], 500: []}
    for _ in range(3):
        for games, taken in times.items():
            pair = filling.people(site, 2)
            filling.copies(site, model.id, games, pair)
            taken.append(await timed(opening(pair[0], games)))
    compare("Opening /me/stream, 500 games against 50", *times.values())


def endless_spider() -> tuple[str, str, list[str]]:
    """Find a deal and a first move, after which a card can go to and fro."""
    rules = GAMES["spider"]
    for seed in map(str, count()):
        state = rules.start(read_options(rules, {}, 1), 1, seed).state
        moves = [move.split() for move in rules.legal_moves(state, 0) if move != "deal"]
        for (_, source, here, _), (_, same, there, _) in permutations(moves, 2):
            if source == same:
                to_and_fro = [f"move {here} {there} 1", f"move {there} {here} 1"]
                return seed, f"move {source} {here} 1", to_and_fro
    raise AssertionError


async def the_past(site: Production) -> None:
    line, (seed, first, to_and_fro) = (
        Line(site.ports[0], filling.people(site, 1)[0].token),
        endless_spider(),
    )
    game = f"/games/{(await line.get('/games', {'game': 'spider', 'seed': seed}))['id']}"
    for moves in [[first], *[to_and_fro * 5] * 520]:
        await line.get(f"{game}/moves", {"moves": moves})
    for what, query in (
        ("?at=", "?at="),
        ("A page of 100 positions", "/positions?limit=100&after="),
    ):
        times: dict[int, list[float]] = {100: [], 5000: []}
        for step in range(0, 50, 5):
            for seq, taken in times.items():
                taken.append(await timed(line.get(f"{game}{query}{seq + step}")))
        compare(f"{what} at event 5,000 against 100", *times.values())
    line.close()


async def main() -> None:
    with rig() as here:
        postgres, redis = here.services()
        site = Production(here, postgres.create("cardpost"), redis.url)
        for part in (cold_moves, my_stream, the_past):
            await part(site)


if __name__ == "__main__":
    uvloop.run(main())

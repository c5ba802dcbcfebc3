"""Pairs who play classic Spite and Malice as the peer's driver does: a random play, or discard."""

import asyncio
import random
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Sequence
from contextlib import asynccontextmanager
from functools import cache
from statistics import median
from typing import NamedTuple

from bench.rig.processes import Process
from bench.rig.wire import Line
from games.catalog import GAMES
from games.engine.options import read_options

RULES, DEALS = GAMES["spite_and_malice"], 64


class Player(NamedTuple):
    name: str
    token: str


async def sign_up(port: int) -> Player:
    line, name = Line(port), f"player{secrets.token_hex(6)}"
    proof = {"username": name, "password": secrets.token_hex(16)}
    await line.get("/accounts", proof)
    token = (await line.get("/tokens", proof))["token"]
    line.close()
    return Player(name, token)


class Match:
    """Each seat keeps to its own process. A move ends when the opponent's stream has it too.

    In a `browser`, both seats have a stream, which is also sent the game at each move. Otherwise
    only the second seat has one. The moves are worked out beforehand, from a seed.
    """

    def __init__(
        self, ports: Sequence[int], players: Sequence[Player], browser: bool, **terms: object
    ) -> None:
        self.players, self._browser, self._terms = players, browser, terms
        self.lines = [Line(ports[n % len(ports)], each.token) for n, each in enumerate(players)]
        self._streams: list[asyncio.Task[None]] = []
        self._news = asyncio.Event()
        self.times: list[float] = []  # of each move's answer, in milliseconds

    async def deal(self) -> None:
        seed = str(random.randrange(DEALS))
        self.script = script(seed)
        terms = {"game": RULES.name, "opponents": [{"user": self.players[1].name}], "seed": seed}
        game_id = (await self.lines[0].get("/games", terms | self._terms))["id"]
        await self.take_up(game_id, (await self.lines[1].get(f"/games/{game_id}/join", {}))["seq"])

    async def take_up(self, game_id: str, seq: int) -> None:
        """Go on in a game that has followed this one's script."""
        self.leave()
        self.id, self.seq = game_id, seq
        self._heard = dict.fromkeys((0, 1) if self._browser else (1,), 0)
        self._streams = [asyncio.create_task(self._follow(seat)) for seat in self._heard]
        await self._until_heard()

    def hand_over(self, players: Sequence[Player]) -> None:
        self.players = players
        for line, player in zip(self.lines, players, strict=True):
            line.token = player.token

    def leave(self) -> None:
        for stream in self._streams:
            stream.cancel()

    async def move(self) -> None:
        seat, move = self.script[self.seq - 1]
        body, began = {"moves": [move], "after": self.seq}, time.perf_counter()
        game = await self.lines[seat].get(f"/games/{self.id}/moves", body, secrets.token_hex(16))
        self.times.append((time.perf_counter() - began) * 1000)
        if game["seq"] > self.seq + 1:  # an outage's event has put the log out of step with it
            self.script = self.script[:0]
        self.seq = game["seq"]
        await self._until_heard()

    async def play_to(self, seq: int) -> None:
        while self.seq < min(seq, len(self.script) + 1):
            await self.move()

    async def play_on(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        while time.monotonic() < until:
            await (self.deal() if self.seq > len(self.script) else self.move())

    async def _follow(self, seat: int) -> None:
        line = Line(self.lines[seat].port, self.players[seat].token)
        query = f"game={self._browser}&after={self.seq - 1}"
        async for is_game, data in line.stream(f"/games/{self.id}/stream?{query}"):
            if is_game == self._browser:
                self._heard[seat] = data["seq"]
                self._news.set()

    async def _until_heard(self) -> None:
        while min(self._heard.values()) < self.seq:
            self._news.clear()
            async with asyncio.timeout(60):
                await self._news.wait()


@cache
def script(seed: str) -> list[tuple[int, str]]:
    """Give each move of a whole game, with its seat."""
    state, choose = (
        RULES.start(read_options(RULES, {}, 2), 2, seed).state,
        random.Random(seed).choice,
    )
    made = []
    while not RULES.result(state) and (turn := RULES.turn(state)):
        legal = RULES.legal_moves(state, turn.seat)
        made.append((turn.seat, choose([move for move in legal if "play" in move] or legal)))
        state = RULES.apply(state, *made[-1]).state
    return made


@asynccontextmanager
async def matches(
    ports: Sequence[int], players: Sequence[Player], browser: bool = False, **terms: object
) -> AsyncIterator[list[Match]]:
    pairs = (players[first : first + 2] for first in range(0, len(players), 2))
    seated = [Match(ports, pair, browser, **terms) for pair in pairs]
    await asyncio.gather(*(match.deal() for match in seated))
    try:
        yield seated
    finally:
        for match in seated:
            match.leave()


class Run(NamedTuple):
    rate: float  # moves a second
    median_ms: float
    slowest_ms: float
    cpu_ms: list[float]  # a move, for each group of processes


async def measure(
    playing: Sequence[Match], work: Sequence[Awaitable[None]], *groups: Sequence[Process]
) -> Run:
    def clocks() -> list[float]:
        return [time.perf_counter(), *(sum(p.cpu_seconds() for p in group) for group in groups)]

    for match in playing:
        match.times.clear()
    before = clocks()
    await asyncio.gather(*work)
    wall, *cpu = (now - then for now, then in zip(clocks(), before, strict=True))
    times = [ms for match in playing for ms in match.times]
    return Run(len(times) / wall, median(times), max(times), [s * 1000 / len(times) for s in cpu])


async def play(playing: Sequence[Match], seconds: float, *groups: Sequence[Process]) -> Run:
    return await measure(playing, [match.play_on(seconds) for match in playing], *groups)

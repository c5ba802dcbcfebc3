"""A hundred games, played as a careful client would: it retries with the same key, and resumes."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager, closing, suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from uuid import uuid4

from bench.rig.filling import people
from bench.rig.wire import Line
from tests.faults.seasons import League

SPITE, PERSON = {"game": "spite_and_malice"}, "a person"
QUICK = {"turn_seconds": 15, "on_timeout": "forfeit"}  # whose players end each turn at once
PUNCTUAL = {"turn_seconds": 6, "on_timeout": "forfeit"}  # whose players wait for its last second
ASLEEP = {"turn_seconds": 5, "on_timeout": "autoplay"}  # whose players never move
SHORT = SPITE | {"options": {"payoff_size": 5}}
TABLES = [
    (10, SPITE | {"clock": PUNCTUAL}, [PERSON]),
    (5, SPITE | {"options": {"payoff_size": 10}, "rated": True}, [PERSON]),
    (4, SHORT | {"until": {"wins": 2}}, [PERSON]),
    (
        2,
        {"game": "spit_in_the_ocean", "until": {"games": 3}, "rated": True},
        [PERSON, {"bot": "normal"}],
    ),
    (2, SHORT | {"until": {"points": 30}}, [{"bot": "normal"}]),
    (2, SHORT | {"until": None}, [PERSON]),
    (20, SPITE | {"clock": QUICK}, [PERSON]),
    (3, SPITE | {"clock": ASLEEP}, [PERSON]),
    (10, SPITE | {"options": {"rules": "family"}}, [PERSON]),
    (8, SPITE, [{"bot": "normal"}]),
    (2, SPITE, [{"bot": "expert"}]),
    (10, {"game": "spit_in_the_ocean"}, [PERSON, {"bot": "normal"}]),
    (10, {"game": "spider"}, []),
    (6, {"game": "spoons"}, [PERSON, {"bot": "easy"}]),
    (6, {"game": "speed", "rated": True}, [PERSON]),
]


class Club:
    def __init__(self, site, random):
        self.site, self.random = site, random
        self.people = people(site, 200, with_mail=True)
        self.seats, self.counts, self.moving = [], Counter(), True
        self.last_moves, self.asking = {}, 0
        self.league = League(self, people(site, 7, with_mail=True))
        self.matches = {}  # for each id, its creator and the games that she was led to

    @asynccontextmanager
    async def open(self):
        tables = [(terms, others) for count, terms, others in TABLES for _ in range(count)]
        async with asyncio.TaskGroup() as group:
            self.tasks = [
                group.create_task(self._keep_in_play(number, *table))
                for number, table in enumerate(tables)
            ]
            self.tasks.append(group.create_task(self.league.keep_in_play()))
            clocks = [terms.get("clock") for terms, _ in tables]
            self.quick = [n for n, clock in enumerate(clocks) if clock in (QUICK, PUNCTUAL)]
            await self.until_all_is_moving()
            yield
            for task in self.tasks:
                task.cancel()

    async def until_all_is_moving(self):
        """So that no turn of a quick game has two faults in it."""
        self.last_moves.clear()
        await until(lambda: all(number in self.last_moves for number in self.quick))

    async def stop_moving(self):
        """But not before a sleeper has run out of time, which each fault puts off."""
        sleepers = [seat for seat in self.seats if seat.clock is ASLEEP]
        await until(lambda: any(seat.timeouts for seat in sleepers))
        self.moving, self.stopped_at = False, datetime.now(UTC)
        await until(lambda: not self.asking)

    def summary(self):
        games, events = {seat.id for seat in self.seats}, sum(len(s.heard) for s in self.seats)
        counts = ", ".join(f"{count} {what}" for what, count in sorted(self.counts.items()))
        return f"{len(games)} games, {counts}, {events} events streamed"

    async def ask(self, player, path, body=None):
        """Ask until there is an answer that settles it. With no body, it is a GET."""
        key = "" if body is None else uuid4().hex
        self.asking += 1
        while True:
            try:
                answer = await self._ask_any(player, path, body, key)
                if answer.status != 503:
                    assert answer.status < 500, answer
                    self.asking -= 1
                    return answer
                assert (answer.body["code"], answer.headers["retry-after"]) == ("unavailable", "5")
                self.counts["told to wait"] += 1
            except ConnectionError:
                self.counts["unanswered"] += 1
            await asyncio.sleep(0.5)

    async def _ask_any(self, player, *request):
        """If a process refuses the connection, try the other, as the site's proxy does."""
        for port in self.random.sample(self.site.ports, len(self.site.ports)):
            with closing(Line(port, player.token)) as line:
                try:
                    return await line.ask(*request)
                except ConnectionError as error:
                    if not isinstance(error.__cause__, ConnectionRefusedError):
                        raise
        raise ConnectionRefusedError

    async def _keep_in_play(self, number, terms, others):
        players = self.people[2 * number :][: 1 + others.count(PERSON)]
        opponents = [{"user": players[-1].name} if each is PERSON else each for each in others]
        path = "/matches" if "until" in terms else "/games"
        while self.moving:
            created = await self.ask(players[0], path, terms | {"opponents": opponents})
            assert created.status == 201, created
            game_id = created.body.get("current_game") or created.body["id"]
            for player in players[1:]:
                assert (await self.ask(player, f"/games/{game_id}/join", {})).status == 200
            play = partial(self.play, number, players, terms)
            if "until" in terms:
                await self._play_match(created.body, players[0], play)
            else:
                await play(game_id)

    async def _play_match(self, match, host, play):
        _, games = self.matches[match["id"]] = host, []
        while game_id := match["current_game"]:
            games.append(game_id)
            await play(game_id)
            match = (await self.ask(host, f"/matches/{match['id']}")).body
            assert match["current_game"] != game_id, match

    async def play(self, number, players, terms, game_id):
        seats = [Seat(self, number, game_id, *each, terms) for each in enumerate(players)]
        self.seats += seats
        await asyncio.gather(*(job for seat in seats for job in (seat.listen(), seat.play())))


class Seat:
    def __init__(self, club, table, game_id, number, player, terms):
        self.club, self.table, self.id = club, table, game_id
        self.number, self.player, self.clock = number, player, terms.get("clock")
        # Games of matches and seasons are given up sooner, so that many end during faults.
        self.gives_up = 0.2 if "until" in terms else 0.02
        self.heard, self.acknowledged, self.overslept, self.timeouts = [], [], False, 0
        self.game, self.news = {"seq": 0, "result": None, "legal_moves": []}, asyncio.Event()

    async def listen(self):
        over = False
        while not over:
            line = Line(self.club.random.choice(self.club.site.ports), self.player.token)
            after = self.heard[-1][0] if self.heard else 0
            with suppress(ConnectionError):
                path = f"/games/{self.id}/stream?game=true&after={after}"
                async for is_game, data in line.stream(path):
                    if is_game:
                        over = bool(data["result"])
                        self._see(data)
                    else:
                        self.heard.append((data["seq"], data["hash"]))
                        self.timeouts += data["type"] == "timeout"
            self.club.counts["streams cut"] += not over
            await asyncio.sleep(0 if over else 1)

    async def play(self):
        club, random = self.club, self.club.random
        while club.moving and not self.game["result"] and self.clock is not ASLEEP:
            if not self.game["legal_moves"]:
                self.news.clear()
                await self.news.wait()
                continue
            await self._think()
            if not (club.moving and self.game["legal_moves"]):
                continue
            if random.random() < self.gives_up:
                await club.ask(self.player, f"/games/{self.id}/resign", {})
                return
            await self._move()

    async def _think(self):
        random = self.club.random
        if self.clock is not PUNCTUAL:
            await asyncio.sleep(random.uniform(0.5, 1.5) if self.clock else random.uniform(1, 5))
            return
        deadline = datetime.fromisoformat(self.game["deadline"])
        wait = (deadline - datetime.now(UTC)).total_seconds() - random.uniform(0.5, 1)
        await asyncio.sleep(wait)
        # On a busy machine this client may itself wake too late, which is no fault of the site's.
        self.overslept |= wait > 0 and datetime.now(UTC) > deadline - timedelta(seconds=0.1)

    async def _move(self):
        legal, verb = self.game["legal_moves"], "discard" if self.clock else "play"
        move = self.club.random.choice([each for each in legal if each.startswith(verb)] or legal)
        answer = await self.club.ask(self.player, f"/games/{self.id}/moves", {"moves": [move]})
        if answer.status == 200:
            self.acknowledged.append(move)
            self.club.counts["moves"] += 1
            self.club.last_moves[self.table] = move
            self._see(answer.body)
        else:
            assert answer.body["code"] in ("illegal_move", "not_your_turn", "game_over"), answer

    def _see(self, game):
        if game["seq"] > self.game["seq"]:
            self.game = game
            self.news.set()


async def until(condition):
    async with asyncio.timeout(90):
        while not condition():
            await asyncio.sleep(0.05)

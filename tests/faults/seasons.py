"""A club that plays one season after another, and what must hold of them afterwards."""

import asyncio
from collections import Counter
from itertools import combinations, cycle

TERMS = {"name": "Winter", "game": "spite_and_malice", "options": {"payoff_size": 5}}
FORMATS = [
    {"format": "round_robin", "playoff": 2, "until": None},
    {"format": "knockout", "until": {"wins": 2}},
]


class League:
    def __init__(self, club, people):
        self.club, (self.organiser, *self.players) = club, people
        self.by_id = {player.name: player for player in self.players}
        self.seasons, self.taken_up = [], set()

    async def keep_in_play(self):
        """A request that is sent again may make a second club or season, which is never used."""
        made = await self._ask(self.organiser, "/clubs", {"name": "Club"})
        for player in self.players:
            await self._ask(player, f"/clubs/{made['id']}/join", {"code": made["invite_code"]})
        async with asyncio.TaskGroup() as games:
            for format in cycle(FORMATS):
                if not self.club.moving:
                    return
                season = await self._ask(
                    self.organiser, f"/clubs/{made['id']}/seasons", TERMS | format
                )
                path = f"/seasons/{season['id']}"
                for player in self.players:
                    await self._ask(player, f"{path}/join", {})
                season = await self._ask(self.organiser, f"{path}/start", {})
                self.seasons.append(path)
                while self.club.moving and not season["champion"]:
                    await self._take_up(season, games)
                    await asyncio.sleep(1)
                    season = await self._ask(self.organiser, path)

    async def check(self):
        """No season lost or doubled a game, or is stuck, and its standings are its games'."""
        sql = self.club.site.sql
        async with asyncio.timeout(60):
            while sql("SELECT 1 FROM seasons_wake"):
                await asyncio.sleep(0.5)
        seasons = [await self._ask(self.organiser, path) for path in self.seasons]
        for season in seasons:
            listed = [game for each in season["pairings"] for game in each["games"]]
            rows = sql("SELECT id FROM games_game WHERE season_id = %s", season["id"])
            assert sorted(listed) == sorted(pk for (pk,) in rows), season
            wins = Counter()
            for pairing in season["pairings"]:
                winner = await self._check_pairing(
                    pairing, (season["until"] or {"wins": 1})["wins"]
                )
                wins[winner] += pairing["stage"] == season["format"]
            assert all(row["wins"] == wins[row["player_id"]] for row in season["standings"]), season
            _check_progress(season)
        assert any(season["champion"] for season in seasons), seasons
        return f"{len(seasons)} seasons of {len(self.taken_up)} games"

    async def _check_pairing(self, pairing, goal):
        games = [await self._ask(self.organiser, f"/games/{pk}") for pk in pairing["games"]]
        assert all(game["result"] for game in games[:-1]), pairing
        assert (pairing["status"] == "active") == bool(games and not games[-1]["result"]), pairing
        won = Counter(
            game["seats"][seat]["player_id"]
            for game in games
            for seat in (game["result"]["winners"] if game["result"] else ())
        )
        assert max(won.values(), default=0) <= goal, pairing
        winner = next((player for player in won if won[player] == goal), None)
        if games:
            assert ((pairing["outcome"] or {}).get("winner") or {}).get("player_id") == winner
        return winner

    async def _take_up(self, season, games):
        for game_id in (each["current_game"] for each in season["pairings"]):
            if game_id and game_id not in self.taken_up and self.club.moving:
                self.taken_up.add(game_id)
                seats = (await self._ask(self.organiser, f"/games/{game_id}"))["seats"]
                players = [self.by_id[seat["player_id"]] for seat in seats]
                games.create_task(self.club.play(None, players, {"until": None}, game_id))

    async def _ask(self, *request):
        answer = await self.club.ask(*request)
        assert answer.status < 300, answer
        return answer.body


def _check_progress(season):
    def players(pairing):
        return sorted(each["number"] for each in pairing["players"] if each)

    pairings = season["pairings"]
    going = Counter(n for each in pairings if each["status"] == "active" for n in players(each))
    assert bool(going) != bool(season["champion"]), season
    assert max(going.values(), default=0) <= 3, season
    for pair in (players(each) for each in pairings if each["status"] == "waiting"):
        assert len(pair) < 2 or 3 in map(going.get, pair), season
    if season["format"] == "round_robin":
        met = [tuple(players(each)) for each in pairings if each["stage"] == "round_robin"]
        assert sorted(met) == list(combinations(range(1, len(season["standings"]) + 1), 2))

"""Seeded seasons with draws, withdrawals and timeouts, against a separate count of their games."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest
from django.test import TestCase
from django.utils import timezone

from accounts.models import User
from games.clocks import due
from games.clubs import membership
from games.models import Game
from games.play import actions
from games.seasons import entering, organising
from games.seasons.models import PairedGame
from tests.support.clients import ok
from tests.support.post import MINUTE

TURN_SECONDS = 10**6


def cases(sizes, *marks):
    kinds = ("round_robin", "knockout")
    return [pytest.param(kind, size, marks=marks) for kind in kinds for size in sizes]


@pytest.mark.parametrize(
    ("format", "size"),
    [
        *cases(range(2, 8)),
        *cases([8, 9], pytest.mark.long),
        *cases(range(10, 34), pytest.mark.long, pytest.mark.sqlite_only),
    ],
)
def test_everyone_meets_the_standings_add_up_and_there_is_a_champion(
    olga, frozen, monkeypatch, format, size
):
    random = Random(f"{format} {size}")
    monkeypatch.setattr("games.seasons.starting.SystemRandom", lambda: random)
    playoff = random.choice([None, 2, 4]) if format == "round_robin" else None
    season, players = begin(size, format, playoff)
    left_at = play(season, players, random, frozen)

    shown = ok(olga.get(f"/seasons/{season.pk}"))
    assert shown["status"] == "finished"
    assert shown["champion"]["player_id"] in players.keys() - left_at.keys()
    games = {game.pk: game for game in Game.objects.all()}
    assert sorted(games) == sorted(pk for each in shown["pairings"] for pk in each["games"])

    counted, met = {pk: Counter() for pk in players}, []
    for pairing in (each for each in shown["pairings"] if all(each["players"])):
        pair = [each["player_id"] for each in pairing["players"]]
        own = [games[pk] for pk in pairing["games"]]
        winner = winner_of(pair, own, left_at, replays=pairing["stage"] == "knockout")
        assert (pairing["outcome"]["winner"] or {}).get("player_id") == winner
        if pairing["stage"] == format:
            met.append(tuple(sorted(pair)))
            for pk in pair:
                counted[pk]["wins" if pk == winner else "losses" if winner else "draws"] += 1
                if not any(game.updated_at in left_at.values() for game in own):  # no forfeit
                    counted[pk]["game_points"] += sum(points_of(pk, game) for game in own)

    for row in shown["standings"]:
        count = counted.pop(row["player_id"])
        wanted = {name: count[name] for name in ("wins", "draws", "losses", "game_points")}
        wanted["played"] = count["wins"] + count["draws"] + count["losses"]
        wanted["points"] = 2 * count["wins"] + count["draws"]
        assert {name: row[name] for name in wanted} == wanted
    assert not counted
    if format == "round_robin":
        check_round_robin(shown, met, players, left_at)
    else:
        assert Counter(row["losses"] for row in shown["standings"]) == {0: 1, 1: size - 1}
        assert shown["standings"][0]["player_id"] == shown["champion"]["player_id"]
        assert all(all(each["players"]) for each in shown["pairings"] if each["round"] > 1)


def check_round_robin(shown, met, players, left_at):
    assert sorted(met) == list(combinations(sorted(players), 2))
    rows = shown["standings"]
    assert [row["place"] for row in rows] == list(range(1, len(players) + 1))
    assert [row["points"] for row in rows] == sorted((row["points"] for row in rows), reverse=True)
    if not shown["playoff"]:
        best = next(row["player_id"] for row in rows if row["player_id"] not in left_at)
        assert shown["champion"]["player_id"] == best


def begin(size, format, playoff):
    olga = User.objects.named("olga")
    players = [User.objects.create(name=f"Guest {n}") for n in range(size)]
    clock = {"turn_seconds": TURN_SECONDS}
    terms = organising.Terms("Winter", format, "spite_and_malice", clock=clock, playoff=playoff)
    with TestCase.captureOnCommitCallbacks(execute=True):
        club = membership.found(olga, "Club")
        season = organising.create(club.pk, olga, terms)
        for player in players:
            membership.join(club.pk, player, club.invite_code)
            entering.enter(season.pk, player)
        organising.start(season.pk, olga)
    return season, {player.pk: player for player in players}


def play(season, players, random, frozen):
    """End its games in any order and in every way. Give when each leaver withdrew."""
    left_at = {}
    while running := list(PairedGame.objects.filter(game__status="active")):
        going = Counter(User.objects.filter(seat__game__status="active").values_list("pk"))
        assert max(going.values()) <= 3
        frozen.shift(MINUTE / 60)
        game, luck = random.choice(running).game, random.random()
        two = random.sample([seat.user for seat in game.seats], 2)
        with TestCase.captureOnCommitCallbacks(execute=True):
            if luck < 0.6 / len(players):
                left_at[two[0].pk] = timezone.now()
                entering.withdraw(season.pk, two[0])
            elif luck < 0.45:
                for player in two:
                    actions.offer(game.pk, player, "draw")
            elif luck < 0.6:
                frozen.move_to(max(game.deadline, timezone.now()))
                due.advance(game.pk)
            else:
                actions.resign(game.pk, two[0])
    return left_at


def winner_of(pair, games, left_at, replays):
    """Go by the games' own rows, and where none decided it by who withdrew first."""
    assert all({seat.user_id for seat in game.seats} == set(pair) for game in games)
    assert all(not game.result["winners"] for game in games[:-1])
    assert replays or len(games) <= 1
    if games and (seats := games[-1].result["winners"]):
        return games[-1].seats[seats[0]].user_id
    if games and not replays:
        return None
    loser = min((pk for pk in pair if pk in left_at), key=left_at.get)
    return next(pk for pk in pair if pk != loser)


def points_of(player_id, game):
    seat = next(seat.number for seat in game.seats if seat.user_id == player_id)
    return game.summary["standings"][seat]["points"]

"""Deals of the day with known cards, and tries at them."""

from unittest.mock import patch

from games.bots import experts
from games.daily import deals
from games.engine import commands
from games.engine.autoplay import choose
from games.engine.fairness import digest
from games.log import pipeline, store
from tests.games.catalog.spider.kit import greedy
from tests.support.clients import ok
from tests.support.upkeep import run

SPIDER, SPITE = "spider", "spite_and_malice"
# `greedy` wins its Spider with 1,197 points, where "move c5 c4 1" turns up a card. In its Spite and
# Malice the player begins, and holds 3d 5d 9d 6h Ts.
SECRET = digest("daily-2")
TODAY, CLOSE = "2027-03-08", "2027-03-09T00:00:00.000Z"  # by the fixture `frozen`


def begin(player, name=SPIDER):
    with patch("secrets.token_hex", return_value=SECRET):
        deals.of_today(deals.DAILY[name])
    return ok(player.post(f"/daily/{name}"), 201)


def give_up(player, name=SPIDER):
    return ok(player.act(begin(player, name), "resign"))


def play_spider(game, until=lambda table: False):
    """Play on, with no request for each move."""

    def moves(table, now):
        while not (table.result or until(table)):
            table = commands.move(table, 0, choose(table, 0, greedy, lambda _: []).moves, now)
        return table

    pipeline.run(store.load(game["id"]), moves)
    return game


def win(player):
    return play_spider(begin(player))


def let_the_expert_move(game):
    """Do what a worker does, but keep the test's connection."""
    with patch.object(experts, "close_old_connections"):
        experts._take_turn(game["id"], store.load(game["id"]).seq)


def today(player, name=SPIDER):
    return next(each for each in ok(player.get("/daily"))["results"] if each["game"] == name)


def ranking(reader, name=SPIDER, day=TODAY, **query):
    return ok(reader.get(f"/daily/{name}/{day}", params=query))


def next_day(site):
    """Make a real site's deals and tries a day older, and give today's the known cards."""
    script = f"""
from datetime import timedelta
from games.daily import deals
from games.daily.models import Deal
from games.models import Game
for deal in Deal.objects.order_by("day"):
    deal.day -= timedelta(days=1)
    deal.save()
    Game.objects.filter(daily_try__deal=deal).update(daily=deal.day)
for rules in deals.DAILY.values():
    Deal.objects.filter(pk=deals.of_today(rules).pk).update(secret="{SECRET}")
"""
    run(site, "shell", "--command", script)


def finish_both(*players):
    """Have each give up both of a real site's deals, and ask to be listed."""
    for player in players:
        ok(player.patch("/me/preferences", json={"leaderboards": True}))
        ended = [
            ok(player.act(ok(player.post(f"/daily/{name}"), 201), "resign"))
            for name in (SPIDER, SPITE)
        ]
    return ended

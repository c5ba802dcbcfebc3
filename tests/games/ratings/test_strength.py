from math import exp
from random import Random
from statistics import correlation, median

import pytest

from games.catalog import GAMES
from games.ratings import bots
from games.ratings.ladders import PRESETS, Ladder
from games.ratings.strength import START, Strength, after_game

CLASSIC = bots.levels(Ladder("spite_and_malice", "classic"))
SCALE = 184  # a lead of this much multiplies the odds by e


def alone(seats):
    return [(seat,) for seat in range(seats)]


def ranks(numbers):
    return [sorted(numbers).index(each) for each in numbers]


def against(mine, theirs, won):
    return after_game([mine, theirs], [2 - won, 1 + won], alone(2))[0]


@pytest.mark.parametrize("sizes", [[2], [2, 3, 4, 6]], ids=["duels", "tables of several"])
def test_a_hundred_players_of_known_strength_are_put_in_order(sizes):
    random = Random(23)
    true, rated = [random.gauss(START, 200) for _ in range(100)], [Strength()] * 100
    while sum(each.games for each in rated) < 100 * 40:
        table = random.sample(range(100), random.choice(sizes))
        # Whoever is quickest in such a race wins, at the odds that the scale promises.
        times = [random.expovariate(exp((true[n] - START) / SCALE)) for n in table]
        places = [1 + rank for rank in ranks(times)]
        after = after_game([rated[n] for n in table], places, alone(len(table)))
        for n, strength in zip(table, after, strict=True):
            rated[n] = strength
    assert correlation(ranks(true), ranks([each.mean for each in rated])) > 0.9


@pytest.mark.parametrize("true", [1100, 1900])
def test_ten_games_against_bots_take_a_newcomer_most_of_the_way(true):
    random, errors = Random(1), []
    for _ in range(50):
        mine = Strength()
        while mine.provisional:
            bot = min(CLASSIC.values(), key=lambda each: abs(each.mean - mine.mean))
            mine = against(mine, bot, random.random() < 1 / (1 + exp((bot.mean - true) / SCALE)))
        errors.append(abs(mine.mean - true))
    assert median(errors) < 150


@pytest.mark.parametrize("ladder", PRESETS, ids="-".join)
def test_beating_easy_a_thousand_times_gains_a_newcomer_nothing(ladder):
    mine, easy = Strength(), bots.levels(ladder)["easy"]
    for _ in range(1000):
        mine = against(mine, easy, True)
    assert mine.mean == START
    assert against(mine, easy, False).mean < mine.mean - 10


def test_easy_adds_nothing_at_a_table_with_people_either():
    before = [Strength(1800, 80, 30), Strength(1800, 80, 30), CLASSIC["easy"]]
    assert [each.mean for each in after_game(before, [1, 1, 3], alone(3))] == [1800, 1800, 965]


@pytest.mark.parametrize("ladder", PRESETS, ids="-".join)
def test_every_bot_has_a_rating_on_every_ladder_in_the_order_of_their_levels(ladder):
    means = [bots.levels(ladder)[level].mean for level in GAMES[ladder.game].bots]
    if ladder.preset == "partners":  # there the master plays as the expert does
        assert means.pop() == means[-1]
    assert means == sorted(set(means))


def test_a_shared_win_never_costs_the_stronger_winner():
    before = [Strength(2200, 60, 50), Strength(1200, 60, 50), Strength(1500, 60, 50)]
    assert after_game(before, [1, 1, 3], alone(3))[0].mean > 2200


def test_a_draw_brings_two_players_closer():
    high, low = after_game([Strength(1700), Strength(1300)], [1, 1], alone(2))
    assert 1300 < low.mean < high.mean < 1700

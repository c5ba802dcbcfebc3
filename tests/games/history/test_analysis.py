from itertools import pairwise
from math import sqrt
from random import Random
from statistics import mean, stdev

import pytest

from games.engine import commands
from games.engine.autoplay import play_turn
from games.engine.replay import replay
from games.history.analysis import analyse
from tests.games.catalog.spite_and_malice.kit import random_table, rearrange
from tests.support.tables import MASTERS_OPENING, NOON, SECRET, SPITE, TO_PAYOFF, deal

BLUNDER = ["play As c1", "discard Ks s1"]  # it throws a wild away, and opens the rival's 2


def analysed(table):
    return analyse(SPITE, table.unsaved, SECRET, table.seed)


def played(*levels, seed="analysis", **options):
    table = deal(seed=seed, **{"payoff_size": 6, **options})
    while table.turn:
        table = play_turn(table, SPITE.bots[levels[table.turn.seat]], lambda _: [], NOON, "bot")
    return table


def resigned(table):
    return analysed(commands.resign(table, 0, NOON))


def test_there_is_a_chance_for_the_deal_and_for_each_turn_and_the_last_is_the_result():
    table = played("easy", "normal")
    chances = analysed(table)["chances"]
    ends = [each.seq for each in table.unsaved if each.data.get("move", "play")[:4] != "play"]
    assert [each["seq"] for each in chances] == [1, *ends, table.seq]
    assert [each["turn"] for each in chances] == list(range(table.state.turn + 1))
    assert all(sum(each["seats"]) == pytest.approx(1) for each in chances)
    assert chances[-1]["seats"] == [seat in table.result.winners for seat in range(2)]
    assert chances[-2]["seats"][table.result.winners[0]] > 0.5


def test_the_turning_points_are_three_and_their_moves_were_open_to_the_seat():
    table = played("easy", "easy")
    points = analysed(table)["turning_points"]
    costs = [point["cost"] for point in points]
    assert (len(costs), costs) == (3, sorted(costs, reverse=True))
    for point in points:
        then = replay(SPITE, table.unsaved[: point["seq"]], SECRET, table.seed)
        assert then.turn == (point["seat"], point["turn"])
        really = commands.move(then, point["seat"], point["played"], NOON, "bot")
        assert really.hash == table.unsaved[really.seq - 1].hash
        assert commands.move(then, point["seat"], point["better"], NOON).state != really.state


def test_the_master_gives_up_next_to_nothing_and_easy_a_good_deal():
    master, easy = analysed(played("master", "easy"))["seats"]
    assert easy["skill"] < -0.1 < -0.01 < master["skill"] <= 0


def test_a_blunder_is_charged_to_the_seat_that_made_it():
    analysis = resigned(commands.move(deal(), 0, BLUNDER, NOON))
    [point] = analysis["turning_points"]
    assert (point["seq"], point["played"], point["better"]) == (1, BLUNDER, MASTERS_OPENING)
    assert [seat["skill"] for seat in analysis["seats"]] == [-point["cost"], 0]
    assert point["cost"] > 0.03


def test_moves_that_the_site_made_for_an_absent_seat_cost_it_nothing():
    analysis = resigned(commands.move(deal(), 0, BLUNDER, NOON, "system"))
    assert (analysis["turning_points"], analysis["seats"][0]["skill"]) == ([], 0)


def test_a_move_that_was_undone_does_not_count():
    wavered = commands.undo(commands.move(deal(), 0, ["play Ks c1"], NOON), 0, NOON)
    straight, late = (resigned(commands.move(each, 0, BLUNDER, NOON)) for each in (deal(), wavered))
    assert late["seats"] == straight["seats"]
    assert late["turning_points"] == [{**straight["turning_points"][0], "seq": 3}]


def test_a_resignation_is_neither_luck_nor_skill():
    table = commands.move(deal(), 0, ["play Ks c1"], NOON)
    hers, his = (analysed(commands.resign(table, seat, NOON)) for seat in range(2))
    assert hers["seats"] == his["seats"] == resigned(deal())["seats"]
    assert [each["chances"][-1]["seats"] for each in (hers, his)] == [[0, 1], [1, 0]]


def test_a_game_that_nobody_wins_ends_even():
    assert analysed(commands.retire(deal(), 0, NOON))["chances"][-1]["seats"] == [0.5, 0.5]


def test_hidden_cards_change_the_luck_of_a_choice_and_nothing_else():
    state, rng = deal().state, Random(0)
    twins = [SPITE.appraise(rearrange(state, 0, rng), TO_PAYOFF, []) for _ in range(5)]
    assert all(each._replace(luck=0) == twins[0]._replace(luck=0) for each in twins)
    assert len({each.luck[0] for each in twins}) > 1


def test_the_luck_of_a_turned_card_is_zero_over_all_that_could_have_come():
    state = deal(payoff_size=20).state
    mine, theirs = state.players
    cards, lucks = [*mine.payoff[:-1], *theirs.payoff[:-1]], []
    for _ in cards:
        cards.append(cards.pop(0))
        players = (
            mine._replace(payoff=(*cards[:19], mine.payoff[-1])),
            theirs._replace(payoff=(*cards[19:], theirs.payoff[-1])),
        )
        lucks.append(SPITE.appraise(state._replace(players=players), TO_PAYOFF, []).luck[0])
    assert (mean(lucks), max(lucks) > 0.01) == (pytest.approx(0, abs=1e-12), True)


def test_the_luck_of_a_draw_is_the_drawers_and_is_zero_within_its_error():
    state, rng, lucks = deal(rules="family").state, Random(0), []
    move = SPITE.legal_moves(state, state.seat)[-1]
    while not move.startswith("discard"):
        state = SPITE.apply(state, state.seat, move).state
        move = SPITE.legal_moves(state, state.seat)[-1]
    for number in range(80):
        stock = tuple(rng.sample(state.stock, len(state.stock)))
        luck = SPITE.appraise(state._replace(stock=stock, seed=str(number)), [move], []).luck
        assert luck[state.seat] == 0
        lucks.append(luck[1 - state.seat])
    assert abs(mean(lucks)) < 3 * stdev(lucks) / sqrt(len(lucks))


@pytest.mark.parametrize(
    "number", [pytest.param(n, marks=[pytest.mark.long] * (n > 2)) for n in range(20)]
)
def test_a_game_for_two_can_be_analysed_under_any_house_rules(number):
    rng, seats = Random(number), 0
    while seats != 2:
        seats, options = random_table(rng)
    table = played("easy", "normal", **options | {"payoff_size": 5, "handicap": []})
    analysis = analysed(table)
    assert all(0 <= each["seats"][0] <= 1 for each in analysis["chances"])
    assert analysis["turning_points"]


def test_the_chances_do_not_swing_with_whose_turn_it_was():
    """A seat that judges alone knows that its hand is stuck, and not that the other's is."""
    swings = []
    for seed in range(4):
        chances = analysed(played("normal", "normal", seed=f"swing-{seed}"))["chances"][1:-1]
        steps = [after["seats"][0] - before["seats"][0] for before, after in pairwise(chances)]
        swings += [one * other < -(0.08**2) for one, other in pairwise(steps)]
    assert mean(swings) < 0.2

from collections import Counter
from random import Random
from unittest.mock import Mock

import pytest

from games.arena.match import Match
from games.arena.match import play as play_game
from games.catalog.spite_and_malice.master.appraisal import line_of
from games.catalog.spite_and_malice.master.inputs import ENDED
from games.catalog.spite_and_malice.master.judge import Judge
from games.catalog.spite_and_malice.master.memory import Memory, Odds
from games.catalog.spite_and_malice.master.search import Search
from games.engine import commands
from games.engine.autoplay import choose
from games.engine.cards import DECK
from games.engine.options import read_options
from games.engine.rules import Sight
from tests.games.catalog.spite_and_malice.positions import legal, player, position
from tests.support.tables import MASTERS_OPENING, NOON, SPITE, TO_PAYOFF, deal

MASTER = SPITE.bots["master"]


def advice(*players, heights=(), stock="5s 6s 7s 8s 9s Ts " * 5, **options):
    state = position(*players, heights=heights, stock=stock, **options)
    seen = SPITE.view(state, 0), legal(state), lambda _: []
    return MASTER(Sight(0, read_options(SPITE, options, 2), *seen), Random(0))


def remembered(preset, seed):
    """Give each position of a game with no undo, and the odds that the seat to move has there."""
    table, effects = deal(seed=seed, rules=preset), []
    while table.turn:
        effects += table.unsaved[-1].data["effects"]
        state = table.state
        yield state, Memory(effects).odds(state.house, table.view(state.seat))
        moves, _ = choose(table, state.seat, SPITE.bots["normal"], None)
        table = commands.move(table.saved(), state.seat, moves, NOON)


def by_rank(state, cards):
    counts = Counter(state.house.rank[card] for card in cards)
    return [counts[rank] for rank in range(14)]


def buried(state):
    return by_rank(state, [card for each in state.players for card in each.payoff[:-1]])


def test_it_gives_the_whole_route_to_its_payoff_card():
    moves, reason = advice(player("3h Kd Jc", "Qs 7d", side="6s 4s"), heights=[2])
    assert moves == ["play 3h c1", "play s1 c1", "play Kd c1", "play s1 c1", "play payoff c1"]
    assert reason == "This gets rid of your pay-off card, the 7 of diamonds."


def test_it_may_save_a_wild_for_later_and_says_so():
    assert choose(deal(), 0, MASTER, lambda _: []) == (
        MASTERS_OPENING,
        "You could play your pay-off card, the 4 of hearts, "
        "but you are likelier to win if you wait.",
    )


def test_it_spends_any_number_of_wilds_to_win():
    assert advice(player("Kc Kd Kh Ks 9c", "5d")).moves[-1] == "play payoff c1"


@pytest.mark.parametrize("rules", ["classic", "family"])
def test_it_plays_past_the_last_card_of_the_opponent(rules):
    moves, _ = advice(player("4h 9c 9d"), player(payoff="4s"), heights=[3], rules=rules)
    assert "play 4h c1" in moves


@pytest.mark.parametrize("rules", ["classic", "family"])
def test_it_minds_what_the_opponents_side_piles_show(rules):
    rival = player(payoff="6s", side="5c 4c")
    assert "play 3h c1" not in advice(player("3h 9c 9d"), rival, heights=[2], rules=rules).moves


def test_it_can_weigh_a_new_hand_when_every_card_to_draw_is_set_aside():
    state = position(player("3h"), player(""), heights=[2], stock="", rules="family")
    state = state._replace(set_aside=DECK[:13])
    nothing_hidden = Mock(as_left=(0,) * 8, odds=lambda *_: Odds((0,) * 14, (1,) * 14))
    search = Search(state.house, SPITE.view(state, 0), 0, nothing_hidden)
    assert 0 < search.chance(line_of(search, ["play 3h c1"])) < 1


def test_in_the_family_game_it_works_out_what_the_payoff_piles_hold():
    for state, odds in remembered("family", "memory"):
        assert list(odds.turned) == buried(state)
        drawn = by_rank(state, state.stock + state.players[1 - state.seat].hand)
        assert list(odds.drawn) == [count * max(1, sum(odds.turned)) for count in drawn]


def test_it_knows_that_cards_which_went_back_into_the_stock_are_not_in_a_payoff_pile():
    ruled_out = []
    for state, odds in remembered("classic", "memory"):
        assert all(
            thought >= true for thought, true in zip(odds.turned, buried(state), strict=True)
        )
        hidden = sum(buried(state)) + len(state.stock) + len(state.players[1 - state.seat].hand)
        ruled_out.append(hidden - sum(odds.turned))
    assert (ruled_out[0], max(ruled_out) > 24) == (0, True)


def test_a_move_that_was_undone_is_forgotten(monkeypatch):
    heard = []
    monkeypatch.setattr(Memory, "_note", lambda _, effect: heard.append(effect["type"]))
    table = commands.undo(commands.move(deal(), 0, ["play As c1", "play 2c c1"], NOON), 0, NOON)
    choose(table, 0, MASTER, lambda _: [])
    assert heard.count("played") == 1


@pytest.mark.parametrize("rules", ["classic", "family"])
def test_the_chance_grows_with_the_lead(rules):
    state = deal(rules=rules).state
    search = Search(state.house, SPITE.view(state, state.seat), state.seat, Memory([]))
    scenes = [search.scene._replace(left=left, their_left=10) for left in (20, 13, 10, 7, 1)]
    chances = [Judge(scene).chance(search.start, ENDED) for scene in scenes]
    assert chances == sorted(chances)
    assert (chances[0] < 0.15, chances[-1] > 0.85) == (True, True)


@pytest.mark.parametrize(
    ("seats", "options"),
    [(3, {}), (4, {"partners": True}), (2, {"center_stacks": 1}), (2, {"jokers": 4})],
)
def test_where_the_model_was_not_trained_it_plays_as_the_expert(seats, options):
    options = read_options(SPITE, options | {"payoff_size": 5}, seats)
    masters, experts = (
        play_game(Match(SPITE.name, [level] * seats, options, "suite", 1), 0, True).export
        for level in ("master", "expert")
    )
    assert [each["data"].get("move") for each in masters["events"]] == [
        each["data"].get("move") for each in experts["events"]
    ]


@pytest.mark.parametrize("options", [{"handicap": [5, 8]}, {"rules": "family", "payoff_size": 6}])
def test_with_piles_of_any_size_it_plays_legally_and_by_its_own_judgement(options):
    options = read_options(SPITE, options, 2)
    masters, experts = (
        play_game(Match(SPITE.name, [level] * 2, options, "suite", 1), 0, True)
        for level in ("master", "expert")
    )
    assert (masters.faults, masters.reason) == ({}, "payoff_empty")
    assert [each["data"].get("move") for each in masters.export["events"]] != [
        each["data"].get("move") for each in experts.export["events"]
    ]


@pytest.mark.parametrize("preset", ["classic", "family"])
@pytest.mark.long
def test_it_beats_normal(preset):
    options = read_options(SPITE, {"rules": preset}, 2)
    match = Match(SPITE.name, ["master", "normal"], options, "suite", 1)
    outcomes = [play_game(match, number) for number in range(24)]
    assert not any(outcome.faults for outcome in outcomes)
    assert sum(outcome.winners == [0] for outcome in outcomes) > 14


def test_a_chance_is_the_same_to_the_last_bit_on_every_machine():
    """The number changes only with the weights or the inputs."""
    state = deal().state
    search = Search(state.house, SPITE.view(state, 0), 0, Memory([]))
    assert search.chance(line_of(search, TO_PAYOFF)) == 0.6113251905544604

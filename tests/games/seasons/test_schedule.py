from collections import Counter
from itertools import combinations

from games.seasons import schedule


def test_in_a_round_robin_each_pair_meets_once_and_the_first_seat_is_shared_out():
    for players in range(2, 65):
        rounds = list(schedule.round_robin(players))
        pairs = [pair for each in rounds for pair in each]
        assert sorted(map(tuple, map(sorted, pairs))) == [*combinations(range(1, players + 1), 2)]
        assert all(len({n for pair in each for n in pair}) == 2 * len(each) for each in rounds)
        firsts = Counter(first for first, _ in pairs)
        assert all(abs(2 * firsts[n] - (players - 1)) <= 1 for n in range(1, players + 1))


def test_no_bye_meets_a_bye():
    assert schedule.bracket_order(3) == [1, 8, 4, 5, 2, 7, 3, 6]
    for players in range(2, 257):
        order = schedule.bracket_order(schedule.rounds_for(players))
        assert players <= len(order) < 2 * players
        assert all(seed <= players for seed in order[::2])

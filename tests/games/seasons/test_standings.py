from games.seasons.models import PLAYED, ROUND_ROBIN, Pairing
from games.seasons.standings import standings


def table(*results, unplayed=()):
    """A result is a winner, a loser and the winner's game points."""
    pairings = [Pairing(stage=ROUND_ROBIN, first=a, second=b) for a, b in unplayed]
    for winner, loser, points in results:
        pairings.append(Pairing(stage=ROUND_ROBIN, first=loser, second=winner))
        pairings[-1].second_points = points
        pairings[-1].decide(winner, PLAYED)
    numbers = sorted({number for each in pairings for number in each.players})
    rows = standings(ROUND_ROBIN, numbers, pairings)
    return [(row.number, row.place, row.tie_break) for row in rows]


def test_head_to_head_comes_before_game_points():
    assert table((2, 1, 5), (1, 3, 90), (1, 4, 90), (2, 3, 5), (4, 2, 5), (3, 4, 5)) == [
        (2, 1, "head_to_head"),
        (1, 2, "head_to_head"),
        (3, 3, "head_to_head"),
        (4, 4, "head_to_head"),
    ]


def test_game_points_part_three_who_have_beaten_each_other_and_then_the_lot_does():
    assert table((1, 2, 5), (2, 3, 5), (3, 1, 9)) == [
        (3, 1, "game_points"),
        (1, 2, "lot"),
        (2, 3, "lot"),
    ]


def test_until_the_end_players_who_are_level_share_a_place():
    assert table((1, 2, 5), (3, 4, 5), unplayed=[(1, 3)]) == [
        (1, 1, None),
        (3, 1, None),
        (2, 3, None),
        (4, 3, None),
    ]

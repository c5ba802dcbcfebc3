import pytest

from games.arena.match import play
from games.arena.run import read_match


@pytest.mark.parametrize(
    ("game", "rivals"), [("spit_in_the_ocean", 2), ("spoons", 2), ("speed", 1)]
)
def test_normal_wins_more_than_each_easy(game, rivals):
    match = read_match(game, ["normal", *["easy"] * rivals], "{}", "suite", 1)
    winners = [place for number in range(30) for place in play(match, number).winners]
    assert winners.count(0) > max(map(winners.count, range(1, rivals + 1)))

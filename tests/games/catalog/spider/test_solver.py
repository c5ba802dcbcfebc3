import pytest

from games.catalog.spider import solver
from games.engine.options import read_options
from tests.games.catalog.spider.test_rules import SPIDER, play, table
from tests.support.tables import deal

EASIER = [chosen for chosen in SPIDER.winnable_options if chosen["suits"] < 4]


def test_it_gives_no_line_for_a_deal_that_it_cannot_win():
    assert solver.solve(table(filler="Ks/Kd", stock="Kh " * 50).state, 4) is None


@pytest.mark.long
@pytest.mark.parametrize("chosen", [*EASIER, {"suits": 4}], ids=str)
def test_its_lines_win_by_the_rules(chosen):
    options = read_options(SPIDER, chosen, 1)
    tries = ((str(seed), SPIDER.solve(options, str(seed))) for seed in range(20))
    seed, moves = next((seed, moves) for seed, moves in tries if moves)
    assert play(deal(SPIDER, 1, seed=seed, **chosen), *moves).result.reason == "cleared"

from tests.support.clients import ok
from tests.support.daily import SPITE, begin, give_up, play_spider, ranking, today, win
from tests.support.post import DAY


def streaks(player, name="spider"):
    shown = today(player, name)["streaks"]
    return [(shown[kind]["current"], shown[kind]["longest"]) for kind in ("finished", "won")]


def test_a_streak_lasts_until_a_day_closes_without_a_finished_try(ann, frozen):
    win(ann), frozen.shift(DAY), win(ann), frozen.shift(DAY)
    game = begin(ann)
    assert (streaks(ann), streaks(ann, SPITE)) == ([(2, 2), (2, 2)], [(0, 0), (0, 0)])
    ok(ann.act(game, "resign"))
    assert streaks(ann) == [(3, 3), (0, 2)]
    frozen.shift(DAY)
    late = begin(ann)
    frozen.shift(DAY), play_spider(late)
    assert streaks(ann) == [(0, 3), (0, 2)]
    give_up(ann)
    assert streaks(ann) == [(1, 3), (0, 2)]
    assert ranking(ann)["streaks"]["finished"] == {"current": 1, "longest": 1}

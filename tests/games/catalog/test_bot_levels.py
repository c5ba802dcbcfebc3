from random import Random

import pytest

from games.arena.match import play
from games.arena.run import read_match
from games.catalog import GAMES
from games.engine import commands
from games.engine.autoplay import choose
from tests.support.playouts import kit_of, playout
from tests.support.tables import SPITE


@pytest.mark.parametrize(
    ("game", "rivals"), [("spit_in_the_ocean", 2), ("spoons", 2), ("speed", 1)]
)
def test_normal_wins_more_than_each_easy(game, rivals):
    match = read_match(game, ["normal", *["easy"] * rivals], "{}", "suite", 1)
    winners = [place for number in range(30) for place in play(match, number).winners]
    assert winners.count(0) > max(map(winners.count, range(1, rivals + 1)))


@pytest.mark.parametrize(("game", "rivals"), [("spoons", 2), ("speed", 1)])
def test_in_a_live_game_the_expert_is_quicker_than_normal(game, rivals):
    match = read_match(game, ["expert", *["normal"] * rivals], "{}", "suite", 1)
    winners = [place for number in range(30) for place in play(match, number).winners]
    assert winners.count(0) > max(map(winners.count, range(1, rivals + 1)))


def choices(rules, bot, tables=6):
    """Give what a bot does at some positions, and at the same with the hidden cards rearranged."""
    kit, rng = kit_of(rules), Random(0)
    for number in range(tables):
        positions, _, log = playout(rules, number)
        for table in positions[:: len(positions) // 8 + 1]:
            for seat in [seat for seat in range(table.seats) if table.legal_moves(seat)][:2]:
                twin = table._replace(state=kit.rearrange(table.state, seat, rng))
                chosen = [
                    choose(each, seat, bot(each), lambda n, log=log: log[n:])
                    for each in (table, twin)
                ]
                yield table, seat, *chosen


@pytest.mark.parametrize(
    ("game", "level"), [(game, level) for game, rules in GAMES.items() for level in rules.bots]
)
def test_rearranging_hidden_cards_changes_no_bots_choice_and_so_no_hint(game, level):
    found = list(choices(GAMES[game], lambda _: GAMES[game].bots[level]))
    assert len(found) > 20
    for table, seat, advice, twins in found:
        assert advice == twins
        if advice.moves:  # they must pass as one request, which stops at a hidden card
            commands.move(table, seat, advice.moves, table.at)


def test_a_bot_that_peeked_would_be_caught():
    def peeking(table):
        return lambda sight, rng: Random(str(table.state.stock)).choice(sight.legal_moves)

    assert any(advice != twins for *_, advice, twins in choices(SPITE, peeking, tables=1))

from datetime import timedelta

import pytest

from games.catalog import GAMES
from games.catalog.speed.play import Player
from games.engine import commands
from games.engine.autoplay import choose, first_due
from games.engine.cards import DECK
from games.engine.rules import Result
from games.engine.shuffle import shuffled
from tests.support.tables import NOON, SEED, all_ready, deal, later, refusal, ring

SPEED = GAMES["speed"]


def table(mine, theirs, tops, reserves=("2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc", "Ac"), **options):
    dealt = all_ready(deal(SPEED, **options))
    players = tuple(Player(tuple(hand.split())) for hand in (mine, theirs))
    center, reserves = (
        tuple(tuple(p.split()) for p in piles) for piles in (tops.split(), reserves)
    )
    state = dealt.state._replace(players=players, center=center, reserves=reserves)
    return dealt._replace(
        state=state, timers={key: later(s) for key, s in SPEED.timers(state).items()}
    )


def test_the_deal_waits_for_both_and_a_ready_lapses_for_good():
    waiting = commands.move(deal(SPEED), 0, ["ready"], NOON)
    assert (waiting.view(0)["players"][0]["hand"], waiting.next_due) == ([], later(60))
    assert (ring(waiting).view(0)["awaited"], ring(waiting).next_due) == ([0, 1], None)
    assert commands.resign(waiting, 1, NOON).result == Result((), "abandoned")
    cards, view = shuffled(DECK, SEED, 0), all_ready(waiting).view(1)
    assert (view["players"][1]["hand"], view["center"]) == (
        list(cards[20:25]),
        [[cards[40]], [cards[46]]],
    )


def test_an_ace_joins_the_king_and_the_two():
    assert table("Kh 2h 3h", "9d", "Ad 7d").legal_moves(0) == ["play Kh c1", "play 2h c1"]


@pytest.mark.parametrize(("second", "counts"), [("8d", False), ("9d", True)])
def test_the_loser_of_a_race_is_judged_against_the_new_top(second, counts):
    after = commands.move(table("8h Kh", "8d 9d", "7s 2s"), 0, ["play 8h c1"], NOON)
    assert (f"play {second} c1" in after.legal_moves(1)) == counts
    if not counts:
        sentence = "8d does not fit c1, which now needs a 7 or a 9."
        assert refusal(commands.move, after, 1, ["play 8d c1"], NOON) == ("illegal_move", sentence)


@pytest.mark.parametrize(("hand", "seconds"), [("Qh", 1), ("8h", 10)])
def test_cards_turn_after_a_second_if_nobody_can_play_and_ten_if_nobody_does(hand, seconds):
    start = table(hand, "Qd", "7s 2s")
    assert start.next_due == later(seconds)
    assert ring(start).view(0)["center"] == [["7s", "2c"], ["2s", "Ac"]]


def test_an_empty_reserve_is_refilled_from_its_own_whole_pile():
    state = ring(table("Qh", "Qd", "7s 2s"), 2).state
    assert (*state.center[1], *state.reserves[1]) == shuffled(["2s", "Ac"], SEED, 1)


def test_the_endings():
    assert commands.move(table("8h", "Qd", "7s 2s"), 0, ["play 8h c1"], NOON).result == Result(
        (0,), "cards_out"
    )
    hopeless = table("8h Qh", "Qd Qs", "7s 2s", reserves=("", ""))
    assert commands.move(hopeless, 0, ["play 8h c1"], NOON).result == Result((0,), "blocked")
    idle = all_ready(deal(SPEED))
    while not idle.result:
        idle = ring(idle)
    assert (idle.result, idle.at) == (Result((), "stalled"), later(120))


def test_two_plays_in_one_request_lose_or_are_refused():
    both = ["play 8h c1", "play 9h c1"]
    assert commands.move(table("8h 9h", "Qd", "7s 2s"), 0, both, NOON).result == Result(
        (1,), "two_hands"
    )
    gentle = table("8h 9h", "Qd", "7s 2s", two_hands="refuse")
    assert "One hand" in refusal(commands.move, gentle, 0, both, NOON)[1]


def test_someone_who_reacts_in_a_second_and_a_half_usually_beats_easy():
    wins = 0
    for number in range(100):
        game, mine = all_ready(deal(SPEED, seed=str(number), bots=[None, "easy"])), None
        while not game.result:
            mine = (mine or game.at + timedelta(seconds=1.5)) if game.legal_moves(0) else None
            if mine and mine <= game.next_due:
                game, mine = commands.move(game, 0, game.legal_moves(0)[:1], mine), None
            elif isinstance(due := first_due(game), str):
                game = commands.ring(game, due, game.next_due)
            else:
                (move,), _ = choose(game, 1, SPEED.bots["easy"], None)
                game = commands.move(game, 1, [move], game.next_due, "bot")
        wins += game.result.winners == (0,)
    assert wins >= 65


def test_a_refusal_does_not_tell_whether_a_play_would_block_the_game():
    hopeless, open_ = (table("8h Qh", theirs, "7s 2s", ("", "")) for theirs in ("Qd Qs", "Qd 3s"))
    answers = {
        refusal(commands.move, t, 0, ["play 8h c1", "ready"], NOON) for t in (hopeless, open_)
    }
    assert [code for code, _ in answers] == ["illegal_move"]

"""Tables for the tests of the pure packages."""

from datetime import UTC, datetime, timedelta

import pytest

from common.refusals import Refusal
from games.catalog import GAMES
from games.engine import commands
from games.engine.fairness import digest
from games.engine.options import read_options
from games.engine.outbound import Viewer
from games.engine.replay import replay
from games.engine.table import Table

NOON = datetime(2027, 1, 1, 12, tzinfo=UTC)
SECRET = "5e" * 32
SPITE = GAMES["spite_and_malice"]

# In a classic game for two, seat 0 starts with 2c 8c 9h As Ks, and 4h on 4s as pay-off cards.
# Seat 1 has 3d 8d 9d Jh 6s, and the pay-off card 2d. The stock begins Qh 6s Jc.
SEED = "deal-43132"
TO_PAYOFF = ["play As c1", "play 2c c1", "play Ks c1", "play payoff c1"]
MASTERS_OPENING = ["play As c1", "play 2c c1", "discard 9h s1"]  # it saves the wild


def later(seconds):
    return NOON + timedelta(seconds=seconds)


def deal(game=SPITE, seats=2, seed=SEED, clock=None, bots=(), **options):
    return Table.start(
        game,
        read_options(game, options, seats),
        secret=SECRET,
        entropy=[digest("")] * seats,
        at=NOON,
        seed=seed,
        clock=clock,
        bots=bots,
    )


def ring(table, times=1):
    for _ in range(times):
        timer = min(table.timers, key=table.timers.get)
        table = commands.ring(table, timer, table.timers[timer])
    return table


def all_ready(table, at=NOON):
    for seat in table.view(None)["awaited"]:
        table = commands.move(table, seat, ["ready"], at)
    return table


def end_turn(table, at=NOON, by="player"):
    seat = table.turn.seat
    return commands.move(table, seat, [table.legal_moves(seat)[-1]], at, by)


def told(table):
    """Give a table's events as a spectator reads them, having seen that they replay to it."""
    assert replay(table.rules, table.unsaved, SECRET, SEED) == table.saved()
    viewer = Viewer(table.rules, None, ["ann", "bob", "cy"])
    return [viewer.event(event)["text"] for event in table.unsaved]


def refusal(action, *arguments):
    """Give the code and the sentence with which a call is refused."""
    with pytest.raises(Refusal) as caught:
        action(*arguments)
    return caught.value.code, caught.value.detail

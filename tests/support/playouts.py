"""Whole games, played from a seed."""

from functools import cache
from importlib import import_module
from random import Random

from games.engine import commands
from games.engine.autoplay import choose
from games.engine.table import MAX_EVENTS
from tests.support.tables import deal


def kit_of(rules):
    return import_module(f"tests.games.catalog.{rules.name}.kit")


def next_command(table, log, rng, leaving):
    """Choose what happens next, as a function that can be given to another table too."""
    movers = [seat for seat in range(table.seats) if table.legal_moves(seat)]
    assert movers or table.timers, "the game hangs"
    if table.timers and (not movers or rng.random() < 0.1):
        timer = min(table.timers, key=table.timers.get)
        return lambda t: commands.ring(t, timer, table.timers[timer])
    kit = kit_of(table.rules)
    if rng.random() < leaving or table.seq >= getattr(kit, "GIVE_UP_AT", MAX_EVENTS):
        leaver = rng.choice([seat for seat in range(table.seats) if seat not in table.gone])
        return lambda t: commands.resign(t, leaver, t.at)
    if table.undoable and rng.random() < 0.05:
        return lambda t: commands.undo(t, t.turn.seat, t.at)
    seat = rng.choice(movers)
    move = rng.choice(table.legal_moves(seat))
    if rng.random() < 0.9:  # random moves alone never reach a win
        bot = rng.choice(kit.PLAYERS)
        move = choose(table, seat, bot, lambda after: log[after:]).moves[0]
    return lambda t: commands.move(t, seat, [move], t.at)


@cache
def playout(rules, number):
    """Give each position of a seeded game, the command that followed each, and the log."""
    kit, rng = kit_of(rules), Random(number)
    # The kit's own tables, its smallest and largest among them, are played whole and with leavers.
    lap, place = divmod(number, len(kit.TABLES))
    seats, options = kit.TABLES[place] if lap < 2 else kit.random_table(rng)
    leaving = {0: 0, 1: 0.05}.get(lap, 0 if number % 2 else 0.01)
    first = deal(rules, seats, f"playout-{number}", **options)
    tables, given, log = [first.saved()], [], list(first.unsaved)
    while not tables[-1].result:
        given.append(next_command(tables[-1], log, rng, leaving))
        table = given[-1](tables[-1])
        log += table.unsaved
        tables.append(table.saved())
    return tables, given, log

"""Who meets whom, as numbers from 1."""

from collections.abc import Iterator


def round_robin(players: int) -> Iterator[list[tuple[int, int]]]:
    """Give each round. Everyone has the first seat in half of her games, to within one."""
    odd = players if players % 2 else players - 1
    for turn in range(odd):
        steps = range(1, odd // 2 + 1)
        pairs = [((turn + step) % odd + 1, (turn - step) % odd + 1) for step in steps]
        if odd < players:  # the last player meets whoever would have had a rest
            pairs.append((turn + 1, players) if turn % 2 else (players, turn + 1))
        yield pairs


def rounds_for(players: int) -> int:
    """Count the rounds of a knockout."""
    return (players - 1).bit_length()


def bracket_order(rounds: int) -> list[int]:
    """Give the seeds from the top of a bracket down, so that the best meet last.

    Seeds that nobody has are byes. They fall to the best, one each, and all in the first round.
    """
    order = [1]
    for _ in range(rounds):
        order = [seed for best in order for seed in (best, 2 * len(order) + 1 - best)]
    return order

"""Why the expert advises its moves."""

from common.messages import say, say_count

# By whether the moves empty a column, and whether they turn a card up.
_TIDYING = {
    (True, True): say("This puts more cards in order, empties a column and turns up a card."),
    (True, False): say("This puts more cards in order and empties a column."),
    (False, True): say("This puts more cards in order and turns up a card."),
    (False, False): say("This puts more cards in order."),
}


def reason(moves: int, runs: int, empties: bool, turns: bool) -> str:
    if runs:
        return _finishing(runs, empties, turns)
    if moves > 1 or not turns:
        return _TIDYING[empties, turns]
    if empties:
        return say("This empties a column and turns up a card.")
    return say("This turns up a card.")


def _finishing(runs: int, empties: bool, turns: bool) -> str:
    if empties and turns:
        return say_count(
            "This finishes a run, empties a column and turns up a card.",
            "This finishes {count} runs, empties a column and turns up a card.",
            runs,
        )
    if empties:
        return say_count(
            "This finishes a run and empties a column.",
            "This finishes {count} runs and empties a column.",
            runs,
        )
    if turns:
        return say_count(
            "This finishes a run and turns up a card.",
            "This finishes {count} runs and turns up a card.",
            runs,
        )
    return say_count("This finishes a run.", "This finishes {count} runs.", runs)

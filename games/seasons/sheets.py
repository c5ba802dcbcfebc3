"""A season's cross-table and its bracket, as rows for a spreadsheet."""

from collections.abc import Callable, Iterator

from games.history.tabular.sheet import Row
from games.history.tabular.spreadsheet import as_text
from games.seasons.models import KNOCKOUT
from games.seasons.shapes import EntrantShape, SeasonShape

_COUNTS = ("played", "wins", "draws", "losses", "points", "game_points", "tie_break")


def cross_table(season: SeasonShape) -> Iterator[Row]:
    """A cell is W, D or L for its row's player. Spreadsheets would take "2-1" for a date."""
    cells = {}
    for pairing in season["pairings"]:
        first, second = pairing["players"]
        if pairing["stage"] == season["format"] and first and second and pairing["outcome"]:
            winner = pairing["outcome"]["winner"]
            for own, other in ((first, second), (second, first)):
                cells[own["number"], other["number"]] = (
                    "D" if winner is None else "W" if winner == own else "L"
                )
    rows = season["standings"]
    yield ("place", "name", *map(_name, rows), *_COUNTS, "withdrawn", "player_id")
    for row in rows:
        against = (cells.get((row["number"], other["number"])) for other in rows)
        counts = (row.get(column) for column in _COUNTS)
        withdrawn = str(row["withdrawn"]).lower()
        yield (row["place"], _name(row), *against, *counts, withdrawn, row["player_id"])


def bracket(season: SeasonShape) -> Iterator[Row]:
    yield ("round", "first", "second", "winner", "reason", "first_wins", "second_wins", "games")
    for pairing in season["pairings"]:
        if pairing["stage"] == KNOCKOUT:
            outcome = pairing["outcome"]
            result = (
                (_name(outcome["winner"]), outcome["reason"], *outcome["wins"])
                if outcome
                else [None] * 4
            )
            games = " ".join(pairing["games"])
            yield (pairing["round"], *map(_name, pairing["players"]), *result, games)


SHEETS: dict[str, Callable[[SeasonShape], Iterator[Row]]] = {
    "cross_table": cross_table,
    "bracket": bracket,
}


def _name(player: EntrantShape | None) -> str:
    return as_text(player["name"]) if player else ""

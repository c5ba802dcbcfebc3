"""A result to paste into a chat. It names no card and no move, and leads to no game."""

from common.messages import joined, say, say_count
from games.daily.models import Deal, Try

_SQUARES = 8


def text(deal: Deal, mine: Try, streak: int, site: str) -> str:
    title = say("{game}, the deal of {date}", game=deal.rules.title, date=str(deal.day))
    left = mine.cards_left or 0
    outcome = (
        say_count("Won with {count} point", "Won with {count} points", mine.points or 0)
        if mine.won
        else say_count("{count} card left", "{count} cards left", left)
    )
    done = _SQUARES * (mine.cards - left) // mine.cards
    bar = "🟩" * done + "⬜" * (_SQUARES - done)
    run = say_count("Played {count} day in a row", "Played {count} days in a row", streak)
    lines = [title, joined(" ", [bar, outcome]), run if streak > 1 else "", f"{site}/daily"]
    return joined("\n", lines)

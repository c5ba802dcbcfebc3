"""Where each player came in a finished season, with its playoff."""

from games.seasons.models import KNOCKOUT, Season
from games.seasons.standings import standings


def final_places(season: Season) -> dict[int, int]:
    """Give them by number. Those in the bracket come first, and the rest follow as in the table."""
    pairings = list(season.pairings.all())
    places = {row.number: row.place for row in standings(KNOCKOUT, season.seeds, pairings)}
    numbers = [each.number for each in season.entrants.all() if each.number]
    for row in standings(season.format, numbers, pairings):
        places.setdefault(row.number, len(places) + 1)
    return places

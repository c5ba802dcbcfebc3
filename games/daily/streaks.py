"""Days in a row on which someone finished a try in time, and on which she won it."""

from collections.abc import Collection
from datetime import date, timedelta
from typing import Annotated, TypedDict

from accounts.models import User
from games.daily.models import Deal

_DAY = timedelta(days=1)


class DailyStreakShape(TypedDict):
    current: Annotated[int, "Up to the deal's day, or while that is undecided to the day before."]
    longest: int


class DailyStreaksShape(TypedDict):
    """Days in a row, at this game."""

    finished: DailyStreakShape
    won: DailyStreakShape


def up_to(deal: Deal, user: User, is_open: bool) -> DailyStreaksShape:
    counted = user.tries.filter(deal__name=deal.name, deal__day__lte=deal.day, won__isnull=False)
    outcomes = dict(counted.values_list("deal__day", "won"))
    last = deal.day - _DAY if is_open and deal.day not in outcomes else deal.day
    wins = [day for day, won in outcomes.items() if won]
    return {"finished": _streak(outcomes, last), "won": _streak(wins, last)}


def _streak(days: Collection[date], last: date) -> DailyStreakShape:
    lengths: dict[date, int] = {}
    for day in sorted(days):
        lengths[day] = lengths.get(day - _DAY, 0) + 1
    return {"current": lengths.get(last, 0), "longest": max(lengths.values(), default=0)}

"""Each day's deals.

A secret is drawn at random when its day is first asked for. So until then nothing holds it, and
nothing can work it out: no backup, no key of the site and no earlier deal.
"""

import secrets
from datetime import date
from typing import Any

from common.messages import say, sentences
from common.refusals import Refusal, quoted, unknown
from common.values import Json
from games.arena import solving
from games.catalog import GAMES
from games.daily.models import Deal
from games.engine.fairness import digest
from games.engine.options import read_options
from games.engine.rules import WINNABLE, Rules
from games.log import days
from games.winnable import wins

DAILY = {name: rules for name, rules in GAMES.items() if rules.daily_options is not None}


def rules_named(name: str) -> Rules[Any]:
    if name in DAILY:
        return DAILY[name]
    if name not in GAMES:
        raise Refusal("not_found", unknown("game", name, DAILY))
    lacking = say("{game} has no deal of the day.", game=GAMES[name].title)
    choices = say("The choices are: {choices}.", choices=", ".join(DAILY))
    raise Refusal("not_found", sentences(lacking, choices))


def entropy_for(rules: Rules[Any]) -> list[str]:
    """No seat adds any, or the deals would differ."""
    return [digest("")] * rules.seats[0]


def of_today(rules: Rules[Any], *, write: bool = True) -> Deal:
    """Without `write`, a deal that nobody has asked for yet is made up and not kept."""
    which = {"name": rules.name, "day": days.today()}
    if found := Deal.objects.filter(**which).first():
        return found
    options = read_options(rules, rules.daily_options or {}, rules.seats[0])
    secret = _solved_secret(rules, options) if write and WINNABLE in options else None
    terms = {
        "rules_version": rules.version,
        "options": options,
        "secret": secret or secrets.token_hex(32),
    }
    return Deal.objects.get_or_create(terms, **which)[0] if write else Deal(**which, **terms)


def find(rules: Rules[Any], typed_day: str, *, write: bool) -> Deal:
    day, today = _read_day(typed_day), days.today()
    if day > today:
        raise Refusal(
            "not_found", say("That day has not begun. In UTC it is {date}.", date=str(today))
        )
    if day == today:
        return of_today(rules, write=write)
    if found := Deal.objects.filter(name=rules.name, day=day).first():
        return found
    raise Refusal("not_found", say("Nobody asked for a deal on {date}.", date=str(day)))


def days_around(deal: Deal) -> tuple[date | None, date | None]:
    """Give the nearest day before it and after it that has a deal. Today always has."""
    all_days = Deal.objects.filter(name=deal.name).values_list("day", flat=True)
    before = all_days.filter(day__lt=deal.day).order_by("-day").first()
    if not days.has_closed(deal.day):
        return before, None
    return before, all_days.filter(day__gt=deal.day).order_by("day").first() or days.today()


def _solved_secret(rules: Rules[Any], options: Json) -> str:
    """It is not taken from the stock, which a backup holds."""
    solved = solving.find(rules, options)
    wins.keep(rules, options, solved)
    return solved.secret


def _read_day(typed: str) -> date:
    try:
        if str(day := date.fromisoformat(typed)) == typed:  # Python also reads weeks, as 2027-W05
            return day
    except ValueError:
        pass
    raise Refusal(
        "not_found", say('A day is written like "2027-01-31", not {given}.', given=quoted(typed))
    )

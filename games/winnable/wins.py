"""The wins that are kept. Nothing is ever solved again, so a new solver changes no old game."""

from typing import Any

from common.values import Json
from games.arena.solving import Solved, seed_of
from games.engine.fairness import canonical, digest
from games.engine.rules import Rules
from games.winnable.models import Win


def kind_of(rules: Rules[Any], options: Json) -> str:
    return digest(canonical([rules.name, rules.version, options]))


def keep(rules: Rules[Any], options: Json, solved: Solved) -> None:
    deal = _deal(rules, options, seed_of(solved.secret))
    Win.objects.get_or_create({"moves": solved.moves}, deal=deal)


def find(rules: Rules[Any], options: Json, seed: str) -> list[str] | None:
    win = Win.objects.filter(deal=_deal(rules, options, seed)).first()
    return win.moves if win else None


def _deal(rules: Rules[Any], options: Json, seed: str) -> str:
    return digest(kind_of(rules, options) + seed)

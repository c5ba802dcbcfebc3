"""Solved deals that wait for a player, and the work that replaces those that are taken."""

import json
import subprocess
from collections import Counter
from contextlib import suppress
from typing import Any

from django.conf import settings

from common.stopping import stopping
from common.values import Json
from games.arena import children
from games.arena.solving import Solved
from games.catalog import GAMES
from games.engine.options import read_options
from games.engine.rules import Rules
from games.winnable.models import StockedDeal
from games.winnable.wins import kind_of


def take(rules: Rules[Any], options: Json) -> Solved | None:
    deals = StockedDeal.objects.filter(kind=kind_of(rules, options))
    if not (deal := deals.select_for_update(skip_locked=True).first()):
        return None
    solved = Solved(deal.secret, deal.moves)
    deal.delete()
    return solved


def top_up() -> None:
    while (wanted := _scarcest()) and (solved := _solve_apart(*wanted)):
        StockedDeal.objects.create(kind=kind_of(*wanted), **solved._asdict())


def _scarcest() -> tuple[Rules[Any], Json] | None:
    held = Counter(StockedDeal.objects.values_list("kind", flat=True))
    kinds = [
        (rules, read_options(rules, options, 1))
        for rules in GAMES.values()
        for options in rules.winnable_options
    ]
    short = [kind for kind in kinds if held[kind_of(*kind)] < settings.WINNABLE_STOCK]
    return min(short, key=lambda kind: held[kind_of(*kind)], default=None)


def _solve_apart(rules: Rules[Any], options: Json) -> Solved | None:
    """A process of its own takes no time from the moves. Give None if it has to stop."""
    question = json.dumps([rules.name, rules.version, options])
    with children.start("solving", question, stdout=subprocess.PIPE) as child:
        while not stopping.is_set():
            with suppress(subprocess.TimeoutExpired):
                answer, _ = child.communicate(timeout=0.2)
                # A service manager signals the child too, and may reach it before the worker.
                return None if child.returncode < 0 else Solved(*json.loads(answer))
        child.kill()
    return None

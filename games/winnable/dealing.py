"""The secret of a new game that has to be winnable."""

import secrets
import time
from typing import Any

from common.messages import say
from common.refusals import Invalid, Refusal
from common.values import Json
from games.arena import solving
from games.arena.solving import Solved
from games.engine.rules import Rules
from games.winnable import stock, wins

_SECONDS_TO_TRY = 0.25  # with the try that is then under way, a request stays under a second


def secret_for(rules: Rules[Any], options: Json, seed: str | None, entropy: str) -> str:
    """Call this in the transaction that makes the game, so that a refusal uses up no deal."""
    if seed is not None:
        if wins.find(rules, options, seed) is None:
            raise Invalid(
                "seed",
                say("A winnable game takes only the seed and options of an earlier one here."),
            )
        return secrets.token_hex(32)
    if entropy:
        raise Invalid("entropy", say("A winnable deal is shuffled beforehand, without entropy."))
    solved = stock.take(rules, options) or _solve_now(rules, options)
    wins.keep(rules, options, solved)
    return solved.secret


def _solve_now(rules: Rules[Any], options: Json) -> Solved:
    tries, give_up = solving.tries(rules, options), time.thread_time() + _SECONDS_TO_TRY
    while rules.solves_quickly(options) and time.thread_time() < give_up:
        if solved := next(tries):
            return solved
    raise Refusal("no_deal_ready", say("No winnable deal is ready. Try again in a minute."))

"""How a request is refused, whether it is about an account or a game."""

import json
from collections.abc import Iterable
from difflib import get_close_matches


class Refusal(Exception):
    """A request that cannot be granted: a stable code, and a sentence for the player.

    `field` is the path of the request's field that is to blame, such as `options.suits`.
    """

    def __init__(self, code: str, detail: str, field: str = "") -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail
        self.field = field

    def __str__(self) -> str:
        return self.detail


class Invalid(Refusal):
    def __init__(self, field: str, detail: str) -> None:
        super().__init__("invalid", detail, field)


class Throttled(Refusal):
    def __init__(self, what: str, seconds: int) -> None:
        count, unit = (seconds, "second") if seconds < 60 else (-(-seconds // 60), "minute")
        wait = f"a {unit}" if count == 1 else f"{count} {unit}s"
        super().__init__("rate_limited", f"Too many {what}. Try again in {wait}.")
        self.seconds = seconds


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """Say that a name is not known, and which was probably meant."""
    choices = list(known)
    begun = [choice for choice in choices if name and choice.startswith(name.lower())]
    if nearest := begun or get_close_matches(name[:100].lower(), choices, n=1):
        advice = f"Did you mean {quoted(nearest[0])}?"
    else:
        advice = f"The choices are: {', '.join(choices)}." if choices else "There are none here."
    return f"There is no {kind} {quoted(name)}. {advice}"


def quoted(value: object) -> str:
    """Show someone's input back to them, cut short if it is long."""
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 60 else f"{text[:59]}…"

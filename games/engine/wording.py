"""Events in plain words. The input is already filtered, so no sentence can tell a secret."""

from collections.abc import Sequence
from typing import Any

from games.engine.rules import Effect, Json, Rules

_ENDINGS = {
    "abandoned": "as the game was given up before the deal",
    "resigned": "by resignation",
    "timeout": "on time",
    "stalled": "as the game has gone on too long",
}
_TIMEOUTS = {
    "claim": "{} has run out of time, and may still move until another player claims.",
    "autoplay": "{} ran out of time, so this turn is played for them.",
    "forfeit": "{} ran out of time, and forfeits.",
}


def tell_event(rules: Rules[Any], event: Json, names: Sequence[str]) -> str:
    sentences = [_opening(rules, event, names)] + [
        _ending(rules, effect, names) if effect["type"] == "ended" else rules.tell(effect, names)
        for effect in event["data"]["effects"]
    ]
    return " ".join(filter(None, sentences))


def listed(words: Sequence[str]) -> str:
    """Join words as in "a, b and c"."""
    return f"{', '.join(words[:-1])} and {words[-1]}" if len(words) > 1 else "".join(words)


def _opening(rules: Rules[Any], event: Json, names: Sequence[str]) -> str:
    who = "" if event["seat"] is None else names[event["seat"]]
    match event["type"]:
        case "started":
            return f"{rules.title} begins."
        case "undo":
            return f"{who} took back a move."
        case "resign":
            return f"{who} resigned."
        case "foul":
            return f"{who} broke the rules."
        case "claim":
            return f"{who} claimed against {names[event['data']['late_seat']]}, who was late."
        case "timeout":
            return _TIMEOUTS[event["data"]["policy"]].format(who)
    return ""  # moves and timers are told by their effects


def _ending(rules: Rules[Any], effect: Effect, names: Sequence[str]) -> str:
    how = rules.endings.get(effect["reason"]) or _ENDINGS[effect["reason"]]
    winners = [names[seat] for seat in effect["winners"]]
    return f"{listed(winners) or 'Nobody'} {'win' if len(winners) > 1 else 'wins'} {how}."

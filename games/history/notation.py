"""Writing a game as text: tags, then a line for each turn. `parsing` reads it back."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from common.values import Json

_MOVES_ON_A_LINE = 8
_WORDS = {
    "undo": "undo",
    "resign": "resign",
    "retire": "retire",
    "claim": "claim",
    "hint": "hint",
    "timeout": "timeout",
    "draw": "agree",
}


def write(export: Json, more: bool = False) -> str:
    tags = _tags(export) | {"More": "yes" if more else None}
    head = "".join(f'[{name} "{_escaped(value)}"]\n' for name, value in tags.items() if value)
    return head + "\n" + "".join(_lines(export["events"]))


def result_tag(result: Json) -> str:
    winners = [f"P{seat + 1}" for seat in result["winners"]] or ["Nobody"]
    return f"{' '.join(winners)} {'win' if len(winners) > 1 else 'wins'} ({result['reason']})"


def _tags(export: Json) -> dict[str, str | None]:
    game, seed = export["game"], export["seed"]
    clock, seats = game["clock"], game["seats"]
    options = {name: value for name, value in game["options"].items() if value is not None}
    mixed = seed and not game["seeded"]
    return {
        "Cardpost": str(export["format_version"]),
        "Game": game["game"],
        "RulesVersion": str(game["rules_version"]),
        "Id": game["id"],
        "Date": game["created_at"][:10],
        **{f"Player{seat['seat'] + 1}": seat["name"] or "?" for seat in seats},
        **{f"Bot{seat['seat'] + 1}": seat["bot"] for seat in seats},
        **{f"BotAccount{seat['seat'] + 1}": "yes" for seat in seats if seat.get("bot_account")},
        "You": None if game["you"] is None else f"P{game['you'] + 1}",
        "Options": "; ".join(f"{name}={_option(options[name])}" for name in sorted(options)),
        "Clock": clock and f"{clock['turn_seconds']} {clock['on_timeout']}",
        "Spare": clock and str(clock.get("spare_seconds", "")),
        "Rests": clock and _rests(clock.get("rests")),
        "Result": result_tag(game["result"]) if game["result"] else "*",
        "Sealed": game.get("sealed_until") if game["result"] and not seed else None,
        "Seed": seed and re.sub("[^a-z0-9._-]+", _percent, seed),
        "Secret": export["secret"],
        "Entropy": " ".join(export["events"][0]["data"]["entropy"]) if mixed else None,
    }


def _rests(rests: Json | None) -> str | None:
    if rests is None:
        return None
    hours = ["{start}-{end}".format(**rests["hours"])] if "hours" in rests else []
    return " ".join([rests["time_zone"], *rests.get("days", ()), *hours])


def _option(value: object) -> str:
    if isinstance(value, list):
        return " ".join(map(str, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def _percent(found: re.Match[str]) -> str:
    """A seed must come through any change of case, spacing or quotation marks."""
    return "".join(f"%{byte:02x}" for byte in found[0].encode())


def _escaped(value: str) -> str:
    return re.sub(r'["\\\[\]]', r"\\\g<0>", value)


def _lines(events: Iterable[Json]) -> Iterator[str]:
    turns = groupby(_steps(events), key=lambda step: step[:2])
    for number, ((seat, _), steps) in enumerate(turns, 1):
        words = [word for *_, word in steps]
        parts = range(0, len(words), _MOVES_ON_A_LINE)
        moves = ",\n    ".join(", ".join(words[at : at + _MOVES_ON_A_LINE]) for at in parts)
        yield f"{number}. {'' if seat is None else f'P{seat + 1}: '}{moves}\n"


def _steps(events: Iterable[Json]) -> Iterator[tuple[int | None, int | None, str]]:
    """Give the seat, turn and spelling of each event that a replay needs."""
    turn = None
    for event in events:
        kind, data, seat = event["type"], event["data"], event["seat"]
        turn = data.get("turn", turn)
        if kind == "move":
            yield seat, turn, (data["move"] or "?") + "*" * (event["by"] == "system")
        elif kind == "timer":
            yield None, turn, f"({data['timer'] or '?'})"
        elif kind == "foul":
            yield seat, turn, " + ".join(data["moves"] or "?")
        elif kind in _WORDS:
            yield seat, turn, _WORDS[kind]

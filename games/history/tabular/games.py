"""A row for each seat of each game."""

from collections import Counter
from typing import NamedTuple

import orjson

from common.values import Json, Time
from games.engine.table import Pace
from games.history.export import rules_of
from games.history.statistics import record_kind
from games.history.tabular.sheet import Sheet, Typed, has_times, seconds_between
from games.history.tabular.turns import turns_in


class SeatRow(NamedTuple):
    game_id: str
    match: str | None
    game: str
    options: str
    seats: int
    clock_seconds: int | None
    status: str
    reason: str | None
    record: str | None
    seeded: bool
    assisted: bool | None
    imported: bool
    created_at: Time
    started_at: Time | None
    finished_at: Time | None
    duration_seconds: float | None
    seat: int
    player: Typed | None
    is_you: bool
    bot: Typed | None
    bot_account: bool
    guest: bool
    went_first: bool | None
    outcome: str | None
    place: int | None
    points: int | None
    turns: int
    moves: int
    undos: int
    timeouts: int
    took_hint: bool
    timed_turns: int | None
    thinking_seconds: float | None
    longest_turn_seconds: float | None


def _rows(export: Json) -> list[SeatRow]:
    game, summary, events = export["game"], export["summary"] or {}, list(export["events"])
    result, seats, dated = game["result"], game["seats"], has_times(export)
    is_late = bool(game.get("daily") and not game["updated_at"].startswith(game["daily"]))
    known = game["seeded"] or is_late  # a day's close gives its deal away
    record = record_kind(result, summary, imported=game["imported"], seeded=known)
    started_at = events[0]["at"] if dated else None
    finished_at = events[-1]["at"] if dated and result else None
    order = [turn.seat for turn in turns_in(rules_of(game), events)]
    done = Counter((event["seat"], event["type"]) for event in events)

    def row(seat: int, player: Json) -> SeatRow:
        standing = summary["standings"][seat] if "standings" in summary else {}
        pace = Pace(*summary["paces"][seat]) if summary else None
        return SeatRow(
            game_id=game["id"],
            match=game.get("match"),
            game=game["game"],
            options=orjson.dumps(game["options"], option=orjson.OPT_SORT_KEYS).decode(),
            seats=len(seats),
            clock_seconds=game["clock"] and game["clock"]["turn_seconds"],
            status=game["status"],
            reason=result and result["reason"],
            record=record,
            seeded=game["seeded"],
            assisted=summary.get("assisted"),
            imported=game["imported"],
            created_at=game["created_at"],
            started_at=started_at,
            finished_at=finished_at,
            duration_seconds=seconds_between(started_at, finished_at),
            seat=seat,
            player=player["name"],
            is_you=seat == game["you"],
            bot=player["bot"],
            bot_account=player.get("bot_account", False),
            guest=player["guest"],
            went_first=seat == order[0] if order and len(seats) > 1 else None,
            outcome=summary["outcomes"][seat] if record else None,
            place=standing.get("place"),
            points=standing.get("points"),
            turns=order.count(seat),
            moves=done[seat, "move"],
            undos=done[seat, "undo"],
            timeouts=done[seat, "timeout"],
            took_hint=bool(done[seat, "hint"]),
            timed_turns=pace.turns if pace else None,
            thinking_seconds=pace.total_ms / 1000 if pace and pace.turns else None,
            longest_turn_seconds=pace.longest_ms / 1000 if pace and pace.turns else None,
        )

    return [row(seat, player) for seat, player in enumerate(seats)]


GAMES = Sheet(SeatRow, _rows, needs_summary=True)

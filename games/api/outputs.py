"""What responses hold. `shapes` describes the same for the OpenAPI document."""

from datetime import datetime
from typing import Any

from django.http import HttpRequest

from accounts.models import User
from games.catalog import GAMES
from games.engine import stalling
from games.engine.courtesies import OFFERS
from games.engine.events import timestamp
from games.engine.options import open_options, read_options
from games.engine.rules import Json, Preset, Rules
from games.engine.table import Table
from games.models import WAITING, Game, Message, Seat
from games.services import hints
from games.services.exporting import describe
from games.services.finding import Standing
from games.site import site_url


def page(results: list[Json], request: HttpRequest, **onward: object) -> Json:
    """Give one page of a list. `onward` has the query fields for the next, if there is one."""
    query = request.GET.copy()
    for name, value in onward.items():
        query[name] = str(value)
    link = f"{site_url(request)}{request.path}?{query.urlencode()}"
    return {"results": results, "next": link if onward else None}


def catalog() -> list[Json]:
    return [
        {
            "game": rules.name,
            "title": rules.title,
            "summary": rules.summary,
            "rules_version": rules.version,
            "seats": {"min": rules.seats[0], "max": rules.seats[-1]},
            "live": rules.live,
            "bots": list(rules.bots),
            "options": {
                "type": "object",
                "properties": rules.options,
                "additionalProperties": False,
            },
            "presets": [_preset(rules, preset) for preset in rules.presets],
            "short_game": rules.short_game,
            "review": rules.has_review,
            "auto_pass": rules.has_idle_moves,
            "race": rules.race_title,
        }
        for rules in GAMES.values()
    ]


def _preset(rules: Rules[Any], preset: Preset) -> Json:
    tables = [
        {"seats": seats, "options": read_options(rules, preset.options, seats)}
        for seats in preset.seats
    ]
    return {
        "title": preset.title,
        "description": preset.description,
        "options": preset.options,
        "tables": tables,
    }


def listed_game(game: Game, user: User | None, site: str) -> Json:
    own, shown = game.seat_of(user), describe(game, user)
    for seat in game.seats:
        shown["seats"][seat.number] |= _seat(game, seat, own, site)
    return {
        **shown,
        "to_move": [seat.number for seat in game.seats if game.to_move >> seat.number & 1],
        "deadline": time(game.deadline),
        "paused": game.paused,
        "hints": hints.are_allowed(game),
        "rematch": game.rematch_id if own else None,
        "chat": _chat(game, own) if own and game.seq else None,
    }


def game(standing: Standing, user: User | None, site: str) -> Json:
    listed, table = listed_game(standing.game, user, site), standing.table
    you, clock = listed["you"], table.clock if table and not table.result else None
    for seat, until in clock.away.items() if clock else ():
        if until > standing.game.updated_at:
            listed["seats"][seat]["away_until"] = timestamp(until)
    return {
        **listed,
        "late_seat": table.late_seat if table else None,
        "left_seats": sorted(table.gone) if table else [],
        "offers": {what: sorted(table.offers.get(what, ())) if table else [] for what in OFFERS},
        "seconds_left": int(clock.left.total_seconds()) if clock and clock.paused else None,
        "assisted": bool(table and table.assisted),
        "can_undo": bool(table and _can_undo(table, you)),
        "view": table.view(you) if table else None,
        "legal_moves": table.legal_moves(you) if table else [],
    }


def house_rules(game: Game) -> Json:
    return {
        "game": game.name,
        "seats": len(game.seats),
        "options": open_options(game.rules, game.options),
        "clock": game.clock,
        "vacations": game.vacations,
    }


def message(said: Message, game: Game) -> Json:
    seat = game.seat_of(said.user)
    assert seat
    return {
        "number": said.number,
        "seat": seat.number,
        "name": said.user.name,
        "text": said.text,
        "at": timestamp(said.at),
    }


def time(moment: datetime | None) -> str | None:
    return timestamp(moment) if moment else None


def _can_undo(table: Table, you: int | None) -> bool:
    own_turn = table.turn and table.turn.seat == you
    return bool(you is not None and own_turn and table.undoable and stalling.may_undo(table, you))


def _chat(game: Game, own: Seat) -> Json:
    return {"last": game.messages, "seen": own.chat_read, "muted": own.chat_muted}


def _seat(game: Game, seat: Seat, own: Seat | None, site: str) -> Json:
    shown: Json = {"joined": seat.joined}
    if seat is own:
        shown["auto_pass"] = seat.auto_pass
    if seat.invite and not seat.joined and game.status == WAITING:
        shown["invite"] = seat.invite
        if seat.invite_code and own is game.seats[0]:
            shown["invite_code"] = seat.invite_code
            shown["invite_url"] = f"{site}/games/{game.pk}?code={seat.invite_code}"
    return shown

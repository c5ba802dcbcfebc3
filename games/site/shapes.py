from typing import Annotated, Any, TypedDict

from common.values import Json
from games.engine.options import read_options
from games.engine.rules import Preset, Rules


class SiteShape(TypedDict):
    sign_up: Annotated[str, ("open", "invited")]
    sends_mail: Annotated[bool, "If not, every mail fails, links to confirm or reset too."]
    push_key: Annotated[str, "The `applicationServerKey` with which to subscribe."]


class SeatRangeShape(TypedDict):
    min: int
    max: int


class PresetTableShape(TypedDict):
    seats: int
    options: Annotated[Json, "Those that a game of this many seats then has."]


class PresetShape(TypedDict):
    title: str
    description: str
    options: Annotated[Json, "What to send, to choose it."]
    tables: list[PresetTableShape]


class CatalogEntryShape(TypedDict):
    game: str
    title: str
    other_names: Annotated[list[str], "What else the game is known as, in English."]
    summary: str
    rules_version: int
    seats: SeatRangeShape
    live: Annotated[bool, "A live game has no turns, no clock and no undo."]
    bots: list[str]
    options: Annotated[Json, "A JSON Schema."]
    presets: Annotated[list[PresetShape], "A game is of the last one whose `options` it has."]
    short_game: Annotated[Json, "The options that make a game short, if any do."]
    review: Annotated[bool, "Whether a finished game has one."]
    analysis: Annotated[bool, "Whether a finished game for two has one."]
    auto_pass: Annotated[bool, "Whether a turn can have no move but a pass."]
    race: Annotated[str, "What a position's `race` counts."]


def show_catalog_entry(rules: Rules[Any]) -> CatalogEntryShape:
    return {
        "game": rules.name,
        "title": rules.title,
        "other_names": list(rules.other_names),
        "summary": rules.summary,
        "rules_version": rules.version,
        "seats": {"min": rules.seats[0], "max": rules.seats[-1]},
        "live": rules.live,
        "bots": list(rules.bots),
        "options": {"type": "object", "properties": rules.options, "additionalProperties": False},
        "presets": [_show_preset(rules, preset) for preset in rules.presets],
        "short_game": rules.short_game,
        "review": rules.has_review,
        "analysis": rules.has_analysis,
        "auto_pass": rules.has_idle_moves,
        "race": rules.race_title,
    }


def _show_preset(rules: Rules[Any], preset: Preset) -> PresetShape:
    tables: list[PresetTableShape] = [
        {"seats": seats, "options": read_options(rules, preset.options, seats)}
        for seats in preset.seats
    ]
    return {
        "title": preset.title,
        "description": preset.description,
        "options": preset.options,
        "tables": tables,
    }

"""A type for each game's options, view and effects, from what its rules declare."""

from typing import Any

from common.shapes import ref
from common.values import Json
from games.catalog import GAMES
from games.engine.rules import Rules
from games.engine.schemas import NUMBERS, TEXT, about, maybe, record

_ENDED = record("EndedEffect", type=TEXT | {"const": "ended"}, winners=NUMBERS, reason=TEXT)


def type_name(words: str) -> str:
    return words.title().replace("_", "")


def add_games(schemas: Json) -> None:
    """Turn `Game` and `NewGame` into a choice among the games."""
    schemas["GameBase"] = _without(schemas["Game"], "game", "options", "view")
    new_game = schemas["NewGame"]
    effects = [_name(_ENDED, "", schemas)]
    for rules in GAMES.values():
        name, which = type_name(rules.name), TEXT | {"const": rules.name}
        own = [_name(each, name, schemas) for each in _effects(rules)]
        schemas[f"{name}Effect"] = {"oneOf": [*own, effects[0]]}
        effects += own
        view = about(maybe(_name(rules.view_schema, name, schemas)), "Null before the deal.")
        options = record("Options", **{key: _option(o) for key, o in rules.options.items()})
        options["required"] = [key for key in rules.options if key not in rules.later_options]
        fields = record("", game=which, options=_name(options, name, schemas), view=view)
        del fields["title"]
        schemas[f"{name}Game"] = {"allOf": [ref("GameBase"), fields]}
        choices = options | {"title": "Choices", "required": [], "additionalProperties": False}
        asked = {"game": which, "options": _name(choices, name, schemas)}
        schemas[f"New{name}Game"] = new_game | {"properties": new_game["properties"] | asked}
    schemas["Game"], schemas["NewGame"] = _by_game("{}Game"), _by_game("New{}Game")
    schemas["View"] = {"anyOf": [ref(f"{type_name(game)}View") for game in GAMES]}
    # Games share the names of effects, and a generated client takes the first that fits.
    effects.sort(key=lambda each: -len(schemas[each["$ref"].rpartition("/")[2]]["required"]))
    schemas["Effect"] = about({"anyOf": effects}, "Each game also has a type for its own effects.")


def _effects(rules: Rules[Any]) -> list[Json]:
    """What is not public is null for all but its own seat."""
    return [
        record(
            f"{type_name(kind)}Effect",
            type=TEXT | {"const": kind},
            **{
                key: field if key in rules.public_effects.get(kind, ()) else maybe(field)
                for key, field in fields.items()
            },
        )
        for kind, fields in rules.effect_fields.items()
    ]


def _option(schema: Json) -> Json:
    """Leave `default` to the words: a generated client would send it, in place of the preset's."""
    kept = _without_form_hints(schema)
    words = [f"{kept.pop('title')}.", kept.pop("description", "")]
    if (default := kept.pop("default", None)) is not None:
        words.append(f"By default {str(default).lower()}.")
    if kept["type"] == "boolean":
        kept.pop("enum", None)
    if "array" in kept["type"]:
        kept["items"] = _without_form_hints(kept.get("items", TEXT))
    return about(kept, " ".join(filter(None, words)))


def _without_form_hints(schema: Json) -> Json:
    return {key: value for key, value in schema.items() if key not in ("x-labels", "x-only-with")}


def _name(schema: Any, prefix: str, schemas: Json) -> Any:
    """Move each schema that has a title out among the components."""
    if isinstance(schema, list):
        return [_name(each, prefix, schemas) for each in schema]
    if not isinstance(schema, dict):
        return schema
    inner = {key: _name(value, prefix, schemas) for key, value in schema.items() if value != []}
    if not isinstance(inner.get("title"), str):
        return inner
    name = prefix + inner.pop("title")
    schemas[name] = inner
    return ref(name)


def _without(schema: Json, *names: str) -> Json:
    return schema | {
        "properties": {key: v for key, v in schema["properties"].items() if key not in names},
        "required": [key for key in schema["required"] if key not in names],
    }


def _by_game(pattern: str) -> Json:
    kinds = {game: ref(pattern.format(type_name(game))) for game in GAMES}
    mapping = {game: kind["$ref"] for game, kind in kinds.items()}
    return {
        "oneOf": list(kinds.values()),
        "discriminator": {"propertyName": "game", "mapping": mapping},
    }

"""Check the options that someone chose against a game's schemas."""

from typing import Any

from jsonschema import Draft202012Validator

from common.refusals import Invalid, quoted, unknown
from common.values import Json, whole
from games.engine.rules import Rules


def read_options(rules: Rules[Any], chosen: Json, seats: int) -> Json:
    """Give every option of a game for this many seats, or refuse naming the cause."""
    if seats not in rules.seats:
        least, most = rules.seats[0], rules.seats[-1]
        span = f"{least} to {most}" if least < most else least
        players = f"{span} player{'s' * (most > 1)}"
        raise Invalid("opponents", f"{rules.title} is for {players}, not {seats}.")
    chosen = {name: whole(value) for name, value in chosen.items()}
    for name, value in chosen.items():
        if name not in rules.options:
            raise Invalid(f"options.{name}", unknown("option", name, rules.options))
        schema = rules.options[name]
        if not Draft202012Validator(schema).is_valid(value):
            raise Invalid(
                f"options.{name}", f"{name} must be {_in_words(schema)}, not {quoted(value)}."
            )
    return rules.resolve_options(chosen, seats)


def fixes_deal(rules: Rules[Any], options: Json) -> bool:
    return any(options[name] is not None for name in rules.deal_options)


def open_options(rules: Rules[Any], options: Json) -> Json:
    """Give the options as they are shown while the game is on."""
    return options | dict.fromkeys(rules.deal_options)


def _in_words(schema: Json) -> str:
    if "enum" in schema:
        return " or ".join(map(quoted, schema["enum"]))
    if isinstance(schema["type"], list):
        words = {"array": "a list", "string": "text", "null": "null"}
        return " or ".join(words[kind] for kind in schema["type"])
    if schema["type"] == "array":
        return f"a list, without repeats, of {_in_words(schema['items'])}"
    return f"a whole number from {schema['minimum']} to {schema['maximum']}"

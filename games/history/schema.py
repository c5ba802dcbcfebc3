"""The shape of a JSON export, and the versions that this release can read."""

import json
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import ValidationError, best_match

from common.messages import say, sentences
from common.refusals import Refusal, quoted
from common.values import Json, timestamp
from games.catalog import GAMES, VERSIONS
from games.engine.events import Event
from games.engine.rules import Rules
from games.engine.table import MAX_EVENTS
from games.history.export import FORMAT_VERSION

SCHEMA = json.loads(Path(__file__).with_name("export.schema.json").read_bytes())
MAX_NAME = SCHEMA["$defs"]["name"]["maxLength"]
MAX_MESSAGES = SCHEMA["properties"]["chat"]["maxItems"]
_validator = Draft202012Validator(SCHEMA)
_TIME = re.compile(SCHEMA["$defs"]["time"]["pattern"])
_TIMES = {"at", "created_at", "updated_at", "since", "until", "sealed_until"}
_UPGRADE = say("Upgrade Cardpost to read it.")


def check_format_version(version: object) -> None:
    if isinstance(version, int) and version > FORMAT_VERSION:
        cause = say(
            "It has format version {version}, and this release reads up to {latest}.",
            version=version,
            latest=FORMAT_VERSION,
        )
        raise Refusal("newer_format", sentences(cause, _UPGRADE))


def find_rules(name: str, version: int) -> Rules[Any]:
    if (name, version) not in VERSIONS:
        if name in GAMES:
            cause = say(
                "This release does not know version {version} of {game}.",
                version=version,
                game=name,
            )
        else:
            cause = say("This release does not know the game {game}.", game=quoted(name))
        raise Refusal("newer_format", sentences(cause, _UPGRADE))
    return VERSIONS[name, version]


def check_shape(export: Any) -> None:
    """Check all but the events, which are too many for a general validator."""
    if not isinstance(export, dict) or export.get("format") != "cardpost":
        raise Refusal(
            "bad_file", say('This is JSON, but no export: it lacks "format": "cardpost".')
        )
    check_format_version(export.get("format_version"))
    for name, most in (("events", MAX_EVENTS), ("chat", MAX_MESSAGES)):
        if isinstance(export.get(name), list) and len(export[name]) > most:
            raise Refusal(
                "too_large",
                say('A game has at most {most:,} entries in "{name}".', most=most, name=name),
            )
    _restore_times(export)
    head = export | {"events": []} if isinstance(export.get("events"), list) else export
    if error := best_match(_validator.iter_errors(head)):
        where = ".".join(map(str, error.absolute_path)) or say("The export")
        raise Refusal("bad_file", say("{field}: {fault}.", field=where, fault=_cause(error)))


def _cause(error: ValidationError) -> str:
    if error.validator == "required":
        wanted: Any = error.validator_value
        found: Any = error.instance
        missing = next(name for name in wanted if name not in found)
        return say("{field} is a required property", field=repr(missing))
    given = quoted(error.instance)
    if error.validator == "not":
        return say("{given} is not plain text", given=given)
    by_pattern = {
        _TIME.pattern: _not_a_time(given),
        "^[0-9a-f]{64}$": say("{given} is not {digits} hex digits", given=given, digits=64),
        "^[0-9a-f]{128}$": say("{given} is not {digits} hex digits", given=given, digits=128),
        "^[0-9a-z]{0,32}$": say("{given} is not up to 32 small letters and digits", given=given),
    }
    unfit = say("{given} does not fit the schema", given=given)
    return by_pattern.get(str(error.validator_value), unfit)


def _not_a_time(given: str) -> str:
    return say('{given} is not a time with its zone, like "2027-01-31T09:30:00.000Z"', given=given)


def _restore_times(export: Json) -> None:
    """Write each time as Cardpost does. PowerShell and others save them in a form of their own."""
    events, chat = (export.get(name) for name in ("events", "chat"))
    holders = [export.get("game"), *(chat if isinstance(chat, list) else ())]
    for event in events if isinstance(events, list) else ():
        holders += [event, event.get("data")] if isinstance(event, dict) else ()
    for holder in (each for each in holders if isinstance(each, dict)):
        for name in holder.keys() & _TIMES:
            if isinstance(text := holder[name], str) and not _TIME.fullmatch(text):
                with suppress(ValueError, OverflowError):
                    moment = datetime.fromisoformat(text.upper())
                    holder[name] = timestamp(moment) if moment.tzinfo else text


def read_time(text: object) -> datetime:
    if not (isinstance(text, str) and _TIME.fullmatch(text)):
        raise ValueError(_not_a_time(quoted(text)))
    return datetime.fromisoformat(text)


def read_event(found: Json, seats: int) -> Event:
    """Raise ValueError, saying what is wrong with it."""
    if not isinstance(found, dict) or found.keys() - {"text"} != set(Event._fields):
        raise ValueError(
            say("it must have just {fields} and text", fields=", ".join(Event._fields))
        )
    event = Event._make(found[name] for name in Event._fields)._replace(at=read_time(found["at"]))
    sound = {
        "seq": type(event.seq) is int,
        "type": isinstance(event.type, str),
        "seat": event.seat is None or (type(event.seat) is int and 0 <= event.seat < seats),
        "by": event.by in ("player", "bot", "system", None),
        "data": isinstance(event.data, dict) and isinstance(event.data.get("effects"), list),
        "hash": isinstance(event.hash, str),
        "text": isinstance(found.get("text", ""), str),
    }
    for name in (name for name, is_sound in sound.items() if not is_sound):
        raise ValueError(
            say('its "{name}" cannot be {given}', name=name, given=quoted(found[name]))
        )
    return event

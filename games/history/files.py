"""From the bytes of a file to its games, one at a time, whatever has been done to it on the way."""

import gzip
import io
import json
import re
import zlib
from collections import Counter
from collections.abc import Generator, Iterator
from itertools import chain
from typing import Any, BinaryIO, TextIO

from common.refusals import Refusal, quoted
from common.values import Json
from games.history import parsing
from games.history.checked import Checked
from games.history.checking import check_export
from games.history.reenacting import check_sheet

MAX_CHARACTERS = 32 * 1024 * 1024  # of one game, unpacked, with any space before it
MAX_NESTING = 12
_MAX_BRACKETS = 1_000_000  # each takes far more memory than it does room
_CHUNK = 256 * 1024
_SPACE = re.compile(r"[\s\ufeff]*")
_NEXT_GAME = re.compile(r"\[\s*game\b", re.IGNORECASE)
_NO_GAME = 'There is no game here. An export is JSON, or text with tags such as [Game "spider"].'


def games_in(file: BinaryIO) -> Generator[Checked, None, None]:
    """Give each game once it has been checked. The first fault ends it, with a Refusal."""
    found = False
    try:
        text = _decode(file)
        head = text.read(_CHUNK)
        if re.match(r"[\s\ufeff]*(\{|\[\s*[\[{\]])", head):
            games = _checked_values(head, text)
        elif head.startswith("game_id"):
            raise Refusal("bad_file", "CSV is for spreadsheets. Use the JSON or the text export.")
        else:
            games = map(check_sheet, parsing.sheets(_lines(head, text)))
        for game in games:
            found = True
            yield game
    except UnicodeError:
        raise Refusal("bad_file", "It is not text in UTF-8 or UTF-16. Save it as UTF-8.") from None
    except EOFError:
        raise Refusal("bad_file", "The gzip file is cut off.") from None
    except (gzip.BadGzipFile, zlib.error):
        raise Refusal("bad_file", "The gzip file is damaged.") from None
    if not found:
        raise Refusal("bad_file", _NO_GAME)


def _decode(file: BinaryIO) -> TextIO:
    raw: Any = io.BufferedReader(file)
    if raw.peek(2).startswith(b"\x1f\x8b"):
        raw = io.BufferedReader(gzip.GzipFile(fileobj=raw))
    return io.TextIOWrapper(raw, json.detect_encoding(raw.peek(4)[:4]))


def _lines(head: str, text: TextIO) -> Iterator[str]:
    """Bounded, since a small gzip file can hold one endless line, or an endless title."""
    most, untagged = parsing.MAX_CHARACTERS, 0
    rest = iter(lambda: text.readline(most + 1), "")
    for line in chain(io.StringIO(head + text.readline(most + 1)), rest):
        untagged = 0 if _NEXT_GAME.search(line) else untagged + len(line) + 10
        if untagged > most:
            raise Refusal("too_large", f"A game in text has at most {most:,} characters.")
        yield line


def _checked_values(head: str, text: TextIO) -> Iterator[Checked]:
    for value in _values(head, text):
        yield from map(check_export, value if isinstance(value, list) else [value])


def _values(buffer: str, text: TextIO) -> Iterator[Any]:
    """Read JSON values that follow one another, each on a line or laid out over many."""
    decoder = json.JSONDecoder(
        object_pairs_hook=_without_repeats, parse_float=_whole, parse_constant=_whole
    )
    line = 1
    while True:
        start = _SPACE.match(buffer).end()  # type: ignore[union-attr]
        try:
            value, end = decoder.raw_decode(buffer, start)
        except json.JSONDecodeError as error:
            if more := _read_on(buffer, text):
                buffer += more
                continue
            if start == len(buffer):
                return
            cut = "Unterminated" in error.msg or re.fullmatch(r"[\w\\.-]*\s*", buffer[error.pos :])
            cause = "the file is cut off." if cut else f"this is not JSON. {error.msg}."
            raise parsing.at_line(line + error.lineno - 1, cause) from None
        except RecursionError:
            raise _too_deep() from None
        except ValueError:
            raise Refusal("bad_file", "It holds a number that is too long.") from None
        _check_value(value, buffer[start:end])
        yield value
        line, buffer = line + buffer.count("\n", 0, end), buffer[end:]


def _read_on(buffer: str, text: TextIO) -> str:
    more = text.read(min(max(_CHUNK, 3 * len(buffer)), MAX_CHARACTERS - len(buffer)) or 1)
    if len(buffer) + len(more) > MAX_CHARACTERS:
        raise Refusal("too_large", f"A game in JSON has at most {MAX_CHARACTERS:,} characters.")
    if sum(part.count(bracket) for part in (buffer, more) for bracket in "[{") > _MAX_BRACKETS:
        raise Refusal("too_large", f"A game has at most {_MAX_BRACKETS:,} lists and objects.")
    return more


def _check_value(value: Any, source: str) -> None:
    level = [value]
    for _ in range(MAX_NESTING):
        nested = (
            each.values() if type(each) is dict else each
            for each in level
            if type(each) in (dict, list)
        )
        level = list(chain.from_iterable(nested))
    if any(type(each) in (dict, list) for each in level):
        raise _too_deep()
    if re.search(r"\\u[dD]", source):
        json.dumps(value, ensure_ascii=False).encode()  # half of a surrogate pair is no text


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    fields = dict(pairs)
    if len(fields) < len(pairs):  # readers would disagree on which of the two counts
        name = Counter(name for name, _ in pairs).most_common(1)[0][0]
        raise Refusal("bad_file", f"The field {quoted(name)} is given twice.")
    return fields


def _whole(text: str) -> int:
    """Some tools save 20 as 20.0."""
    if not float(text).is_integer():
        raise Refusal("bad_file", f"An export has only whole numbers, not {text[:30]}.")
    return int(float(text))


def _too_deep() -> Refusal:
    return Refusal("too_large", f"The JSON is nested more than {MAX_NESTING} levels deep.")

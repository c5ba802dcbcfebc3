"""Reading the text notation, as it comes back from mail, chat and keyboards."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from common.refusals import Refusal, quoted
from games.engine.table import MAX_EVENTS

MAX_CHARACTERS = 4_000_000  # of one game
_MAX_TAGS = 100
_QUOTES = "\"“”„‟«»″'‘’"
_TAG_START = re.compile(rf"\[\s*[a-z]\w*\s*(?:[{_QUOTES}]|$)", re.IGNORECASE)
_FIRST_TAG = re.compile(r"\[\s*cardpost\b", re.IGNORECASE)
_TAG = re.compile(r"\s*+\[\s*+(\w++)((?:[^\\\[\]]++|\\.)*+)\]", re.DOTALL)
_BETWEEN_MOVES = re.compile(r"[,;]|(?<!\S)\d{1,6}\.|\bp(\d{1,3})\s*+:", re.IGNORECASE)
_COMMENT = re.compile(r"\{[^{}]*+\}")


class Said(NamedTuple):
    line: int
    text: str
    seat: int | None = None


class Sheet(NamedTuple):
    """One game's text, taken apart but not yet played."""

    line: int
    tags: dict[str, Said]  # by name, in lower case
    moves: list[Said]


def at_line(line: int, cause: str, code: str = "bad_file") -> Refusal:
    return Refusal(code, f"Line {line}: {cause}")


def sheets(lines: Iterable[str]) -> Iterator[Sheet]:
    """Whatever is above the first tag is a title."""
    block: list[str] = []
    first = size = 0
    in_tag = in_moves = signed_off = False
    for number, raw in enumerate(lines, 1):
        line = raw.lstrip("> \t").strip("\ufeff\u200b`\n").strip()  # as mail and chat quote it
        signed_off = signed_off or (in_moves and line == "--")  # a mail's signature follows
        starts = _TAG_START.search(line) if not block else _TAG_START.match(line)
        if starts and (not block or in_moves or all(map(_FIRST_TAG.match, (line, block[0])))):
            if block:
                yield _sheet(first, "\n".join(block))
            block, first, size, line = [], number, 0, line[starts.start() :]
            in_tag = in_moves = signed_off = False
        elif signed_off or not block:
            continue
        if (size := size + len(line) + 1) > MAX_CHARACTERS:
            raise at_line(first, f"a game has over {MAX_CHARACTERS:,} characters.", "too_large")
        block.append(line)
        bare = re.sub(r"\\.", "", line)
        if "[" in bare or "]" in bare:
            in_tag = bare.rfind("[") > bare.rfind("]")
        in_moves = in_moves or (bool(bare.rpartition("]")[2]) and not in_tag)
    if block:
        yield _sheet(first, "\n".join(block))


def _sheet(first: int, text: str) -> Sheet:
    tags: dict[str, Said] = {}
    end, line = 0, first
    while found := _TAG.match(text, end):
        name, at = found[1].lower(), line + text.count("\n", end, found.start(1))
        if name in tags:
            raise at_line(at, f"the tag {quoted(found[1])} is given twice.")
        if len(tags) == _MAX_TAGS:
            raise at_line(at, f"a game has over {_MAX_TAGS} tags.", "too_large")
        tags[name] = Said(at, _value(found[2]))
        end, line = found.end(), line + text.count("\n", end, found.end())
    rest = text[end:]
    if rest.lstrip().startswith("["):
        line += rest.count("\n", 0, rest.index("["))
        raise at_line(line, 'this tag is cut off or misspelled. One looks like [Game "spider"].')
    return Sheet(first, tags, list(_moves(line, rest)))


def _value(typed: str) -> str:
    value = " ".join(typed.split())
    if len(value) > 1 and value[0] in _QUOTES and value[-1] in _QUOTES:
        value = value[1:-1].strip()
    return re.sub(r"\\(.)", r"\1", value)


def _moves(line: int, text: str) -> Iterator[Said]:
    text = _COMMENT.sub(lambda comment: " " + "\n" * comment[0].count("\n"), text) + ","
    seat, end, count = None, 0, 0
    for gap in _BETWEEN_MOVES.finditer(text):
        piece = text[end : gap.start()].rstrip().rstrip(".")
        if words := piece.split():
            if (count := count + 1) > MAX_EVENTS:
                raise at_line(line, f"a game has at most {MAX_EVENTS:,} events.", "too_large")
            yield Said(line + piece.count("\n", 0, piece.index(words[0])), " ".join(words), seat)
        seat = int(gap[1]) - 1 if gap[1] else seat
        end, line = gap.end(), line + text.count("\n", end, gap.end())

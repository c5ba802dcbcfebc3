import gzip
import json
import re
import textwrap

import pytest

from games.history import files
from games.history.formats import MANY_GAMES
from games.history.notation import write
from tests.support.histories import file_of, moves_of, playout_export, read, verify
from tests.support.tables import refusal

GAME = playout_export("spit_in_the_ocean")
JSON, TEXT = json.dumps(GAME), write(GAME)
SUITS = dict(zip("cdhs", "♣♦♥♠", strict=True))

AS_SAVED = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "CRLF": lambda text: text.replace("\n", "\r\n") + "\r\n",
    "CR": lambda text: text.replace("\n", "\r"),
    "blank lines": lambda text: "\n \n" + text.replace("\n", "\n\n") + "\n\n",
    "gzip": lambda text: gzip.compress(text.encode("utf-16")),
}
AS_TYPED = {
    "capitals": str.upper,
    "small letters": str.lower,
    "10 for T": lambda text: re.sub(r"\bT([cdhs])\b", r"10\1", text),
    "suit symbols": lambda text: re.sub(
        r"\b([2-9TJQKA])([cdhs])\b", lambda m: m[1] + SUITS[m[2]], text
    ),
    "curly quotes": lambda text: text.replace(' "', " “").replace('"', "”"),
    "non-breaking spaces": lambda text: text.replace(" ", "\xa0"),
    "wrapped": lambda text: "\n".join(textwrap.fill(line, 30) for line in text.splitlines()),
    "reflowed": lambda text: textwrap.fill(text, 72),
    "a title": lambda text: f"[Fwd] Our game, 1. try\n\n{text}",
    "fenced in a chat": lambda text: f"```text\n{text}```\n",
    "quoted in a mail": lambda text: textwrap.indent(text, "> "),
}


@pytest.mark.parametrize("how", AS_SAVED)
@pytest.mark.parametrize("clean", [json.dumps(GAME, indent=1), TEXT], ids=["json", "text"])
def test_a_file_reads_the_same_however_it_was_saved(how, clean):
    assert read(AS_SAVED[how](clean)).export == read(clean).export


@pytest.mark.parametrize("how", AS_TYPED)
def test_text_reads_the_same_however_it_was_typed(how):
    typed = AS_TYPED[how](TEXT)
    assert (typed != TEXT, moves_of(read(typed).export)) == (True, moves_of(GAME))


def test_json_reads_the_same_however_it_was_laid_out():
    for text in (
        json.dumps(GAME, sort_keys=True, indent="\t"),
        f"[{JSON}]",
        JSON.replace(": 1,", ": 1.0,"),
    ):
        assert read(text).export == GAME


@pytest.mark.parametrize("format", ["json", "text"])
def test_a_file_of_many_is_whole_or_is_known_to_be_cut_off(format):
    parts = list(MANY_GAMES[format].write([GAME] * 3))
    assert verify(b"".join(parts)).startswith("3 games, and no fault")
    assert "one game out of a file of many" in verify(parts[1])
    assert "cut off: game 2" in refusal(verify, b"".join(parts[:2]))[1]
    assert refusal(verify, b"".join(parts)[:-30])[1].startswith("Game 3 of the file. Line")


@pytest.mark.parametrize(
    ("content", "code", "cause"),
    [
        (b"", "bad_file", "no game here"),
        (JSON[:-100], "bad_file", "Line 1: the file is cut off"),
        (json.dumps(GAME, indent=1).replace('"secret":', "secret"), "bad_file", "is not JSON"),
        (JSON[:-1] + ",}", "bad_file", "Line 1: this is not JSON"),
        (gzip.compress(JSON.encode())[:-9], "bad_file", "cut off"),
        (b"\x1f\x8b and so on", "bad_file", "damaged"),
        (TEXT.replace("p0", "Zoë").encode("cp1252"), "bad_file", "Save it as UTF-8"),
        (JSON.replace('"p0"', '"\\ud800"'), "bad_file", "UTF-8"),
        (JSON.replace('"p0"', '"\\u001b[2J"'), "bad_file", "game.seats.0.name"),
        (b"".join(MANY_GAMES["csv"].write([GAME])), "bad_file", "CSV is for spreadsheets"),
        ('{"a": 1}', "bad_file", "no export"),
        ('{"seed": 1, "seed": 2}', "bad_file", '"seed" is given twice'),
        ('{"a": NaN}', "bad_file", "whole numbers"),
        ('{"a": ' + "1" * 5000 + "}", "bad_file", "too long"),
        ('{"format": "cardpost", "format_version": 2}', "newer_format", "Upgrade"),
        (JSON.replace('"rules_version": 1', '"rules_version": 9'), "newer_format", "Upgrade"),
        ("[" * 14 + "]" * 14, "too_large", "nested"),
        ("[" * 100_000, "too_large", "nested"),
        (json.dumps(GAME | {"events": [0] * 50_001}), "too_large", "50,000"),
        (TEXT + ", undo" * 50_001, "too_large", "50,000"),
        ("[" + "[]," * 1_100_000, "too_large", "lists and objects"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) and value.isprintable() else "",
)
def test_what_cannot_be_read_is_refused_with_its_cause(content, code, cause):
    found = refusal(read, content)
    assert (found[0], cause in found[1]) == (code, True), found


@pytest.mark.parametrize(
    ("start", "filler"), [(b"{", b" "), (b"", b"x"), (b"", b"\n"), (b'[Game "speed"]', b"\n")]
)
def test_a_small_file_that_unpacks_without_end_is_not_read_to_its_end(start, filler):
    bomb = file_of(gzip.compress(start) + gzip.compress(filler * 2**22) * 500)
    bomb.close = lambda: None
    assert refusal(list, files.games_in(bomb))[0] == "too_large"
    assert bomb.tell() < len(bomb.getvalue()) / 10

import gzip
import json
import quopri
import re
import textwrap
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from common.refusals import Refusal
from games.history import files, reports
from games.history.formats import MANY_GAMES
from games.history.notation import write
from games.history.source import Source
from tests.support.histories import file_of, games_in, moves_of, playout_export, read, verify
from tests.support.sites import cardpost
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
    "a move on each line": lambda text: text.replace(", ", "\n"),
    "a list": lambda text: re.sub(r"(?m)^\d+\. P", "- P", text),
    "numbers with brackets": lambda text: re.sub(r"(?m)^(\d+)\. P", r"\1) P", text),
    "a space in a tag": lambda text: text.replace("[Player", "[Player "),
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
    assert (
        "Game 3 of the file. It is missing: the file is cut off"
        in refusal(verify, b"".join(parts[:2]))[1]
    )
    assert refusal(verify, b"".join(parts)[:-30])[1].startswith("Game 3 of the file. Line")


@pytest.mark.parametrize(
    ("content", "code", "cause"),
    [
        ("Dear Ann,", "bad_file", "no game here"),
        (JSON[:-100], "bad_file", "Line 1: the file is cut off"),
        (json.dumps(GAME, indent=1).replace('"secret":', "secret"), "bad_file", "is not JSON"),
        (JSON.replace(GAME["secret"], "secret"), "bad_file", '"secret" is not 64 hex digits'),
        (JSON.replace('.000Z"', '"'), "bad_file", "is not a time with its zone"),
        (JSON[:-1] + ",}", "bad_file", "Line 1: this is not JSON"),
        (gzip.compress(JSON.encode())[:-9], "bad_file", "cut off"),
        (b"PK\x03\x04\xff\xfe", "bad_file", "Unpack it"),
        ("{\\rtf1 My game}", "bad_file", "Save it as plain text"),
        (quopri.encodestring(TEXT.encode()), "bad_file", "raw source"),
        (b"\x1f\x8b and so on", "bad_file", "damaged"),
        (TEXT.replace("p0", "Zoë").encode("cp1252"), "bad_file", "with the encoding UTF-8"),
        (JSON.replace('"p0"', '"\\ud800"'), "bad_file", "UTF-8"),
        (JSON.replace('"p0"', '"\\u001b[2J"'), "bad_file", "game.seats.0.name"),
        (b"".join(MANY_GAMES["csv"].write([GAME])), "bad_file", "CSV is for spreadsheets"),
        ('{"a": 1}', "bad_file", "no export"),
        ('{"seed": 1, "seed": 2}', "bad_file", '"seed" is given twice'),
        ('{"a": NaN}', "bad_file", "whole numbers"),
        ('{"a": ' + "1" * 5000 + "}", "bad_file", "too long"),
        ('{"format": "cardpost", "format_version": 3}', "newer_format", "Upgrade"),
        (JSON.replace('"rules_version": 1', '"rules_version": 9'), "newer_format", "Upgrade"),
        ('{"a": ' + "[" * 14 + "]" * 14 + "}", "too_large", "nested"),
        ('{"a": ' + "[" * 100_000, "too_large", "nested"),
        (json.dumps(GAME | {"events": [0] * 50_001}), "too_large", "50,000"),
        (TEXT + ", undo" * 50_001, "too_large", "50,000"),
        ('{"a": [' + "[]," * 1_100_000, "too_large", "lists and objects"),
        ('{"a": [' + '{"at": 1},' * 1_100_000, "too_large", "50,000 events"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) and value.isprintable() else "",
)
def test_what_cannot_be_read_is_refused_with_its_cause(content, code, cause):
    found = refusal(read, content)
    assert (found[0], cause in found[1]) == (code, True), found


@pytest.mark.parametrize(
    ("start", "filler"),
    [(b"{", b" "), (b'{"a":', b" "), (b"", b"x"), (b"", b"\n"), (b'[Game "speed"]', b"\n")],
)
def test_a_small_file_that_unpacks_without_end_is_not_read_to_its_end(start, filler):
    bomb = file_of(gzip.compress(start) + gzip.compress(filler * 2**22) * 500)
    bomb.close = lambda: None
    assert [fault.code for fault in files.Reader(bomb)] == ["too_large"]
    assert bomb.tell() < len(bomb.getvalue()) / 10


@pytest.mark.parametrize("start", [b'{"a":[', b'{"a":?'])
@pytest.mark.parametrize("filler", [b"1,", b"1.0,", b'"ab",', b"{},", b" "])
def test_junk_is_refused_long_before_the_largest_game_would_end(start, filler, monkeypatch):
    held, read_on = [], Source.read_on
    monkeypatch.setattr(
        Source, "read_on", lambda s, most: held.append(len(s.text)) or read_on(s, most)
    )
    (fault,) = files.Reader(file_of(gzip.compress(start) + gzip.compress(filler * 2**20) * 40))
    assert fault.code in ("too_large", "bad_file")
    assert max(held) < 2_000_000


def test_a_chat_full_of_commas_is_no_junk():
    said = {"seat": 0, "at": GAME["game"]["created_at"], "text": "," * 500}
    assert len(read(GAME | {"chat": [said] * 2000}).export["chat"]) == 2000


TYPED = Path(__file__).with_name("typed")


@pytest.mark.parametrize(
    ("name", "games", "skipped"),
    [
        ("clean", [("ann", "monday")], None),
        ("mail-footer", [("ann", "monday")], 'Line 8: skipped "Sent from my phone"'),
        ("marks-after-moves", [("ann", "monday")], None),
        ("comment-above-tags", [("ann", "monday")], 'Line 1: skipped "{from the club [night]}"'),
        ("brackets-in-a-name", [("ann [north]", "monday")], None),
        ("title-above-each-game", [("ann", "monday"), ("ann", "tuesday")], "Line 9: skipped"),
        ("joined-without-newline", [("ann", "monday"), ("ann", "tuesday")], None),
        ("unfinished-without-moves-first", [("ann", None), ("ann", "tuesday")], None),
    ],
)
def test_a_typed_game_is_read_and_what_is_skipped_is_said(name, games, skipped):
    content = (TYPED / f"{name}.txt").read_bytes()
    found = [game.export for game in games_in(content)]
    assert [(each["game"]["seats"][0]["name"], each["seed"]) for each in found] == games
    assert len(found[-1]["events"]) == 3
    assert skipped in verify(content) if skipped else "skipped" not in verify(content)


@pytest.mark.parametrize("empty", [b"", b"\xef\xbb\xbf\r\n", b"[]", gzip.compress(b"", mtime=0)])
def test_an_empty_file_is_neither_verified_nor_replayed(empty):
    for command in (verify, lambda content: list(reports.replay(file_of(content), as_json=False))):
        with pytest.raises(Refusal, match="There is no game here: the file is empty"):
            command(empty)


@pytest.mark.parametrize(
    "spelling", ["%Y-%m-%d %H:%M:%S.%f%z", "%Y-%m-%dT%H:%M:%S.%f0+05:45", "%Y-%m-%dt%H:%M:%S.%f%z"]
)
def test_times_may_be_written_in_any_zone(spelling):
    def respell(found):
        there = datetime.fromisoformat(found[0]).astimezone(ZoneInfo("Asia/Kathmandu"))
        return there.strftime(spelling)

    assert read(re.sub(r"\d{4}-[\d-]+T[\d:.]+Z", respell, JSON)).export == GAME


def test_several_files_are_verified_together_and_each_fault_is_named(tmp_path):
    good, other, bad = (tmp_path / name for name in ("good.json", "other.txt", "bad.json"))
    good.write_text(JSON), other.write_text(TEXT), bad.write_text(JSON[:-9])
    done = cardpost("verify", other, good, "--hash", GAME["events"][3]["hash"])
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, "2 games, and no fault found.")
    done = cardpost("verify", bad, good, tmp_path / "missing")
    first, second = done.stderr.splitlines()
    assert (done.returncode, first) == (1, f"cardpost: {bad}: Line 1: the file is cut off.")
    assert "missing: The file cannot be read: No such file" in second


def test_an_ascii_terminal_is_told_of_any_name(tmp_path):
    (tmp_path / "a").write_bytes(TEXT.replace("p0", "Zoë").encode())
    ascii_only = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    for command in ("verify", "replay"):
        done = cardpost(command, tmp_path / "a", **ascii_only)
        assert (done.returncode, r"Zo\xeb" in done.stdout) == (0, True), done.stderr


def test_a_misspelled_tag_is_said_to_be_skipped():
    assert 'Line 1: skipped "[option hands=2]"' in verify(f'[Option "hands=2"] {TEXT}')

import gzip
import json
import quopri
import textwrap

import pytest

from common.refusals import Refusal
from games.history.formats import MANY_GAMES
from games.history.notation import write
from tests.support.clients import ok, refused
from tests.support.histories import playout_export, verify
from tests.support.sites import ROOT

GAME = playout_export("spit_in_the_ocean")
FORMS = {"json": json.dumps(GAME), "laid out": json.dumps(GAME, indent=2), "text": write(GAME)}
TYPED = '[Game "spider"]\n[Player1 "Zoë 🂡"]\n[Seed "%s"]\n\n1. P1: deal\n2. P1: resign\n'

PASSED_ON = {
    "by Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "by PowerShell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "in a reply": lambda text: f"Yes!\n\nOn Monday, Ann wrote:\n{textwrap.indent(text, '> ')}\n",
    "with a footer": lambda text: f"Hello,\n\n{text}\n\nLove, Ann\n-- \n[don't reply] 1. Or, do.",
    "in a chat's fence": lambda text: f"```json\n{text}\n```",
    "in a chat's line": lambda text: f"[12:01, 3/8] Ann: `{text.strip()}`",
    "indented by a web page": lambda text: text.replace("\n  ", "\n\xa0\xa0"),
}
DAMAGED = {
    "wrapped": lambda text: "\n".join(textwrap.wrap(text, 60, replace_whitespace=False)),
    "curled": lambda text: text.replace('"', "”"),
    "non-breaking": lambda text: text.replace(" ", "\xa0"),
    "raw source": lambda text: quopri.encodestring(text.encode()),
    "encoding": lambda text: text.replace("p0", "Zoë").encode("cp1252"),
}


def bring(client, content, **query):
    return client.post("/imports", content=content, params=query)


def outcomes(answer):
    return [(each["outcome"], each["code"]) for each in answer["results"]]


@pytest.mark.parametrize("form", FORMS)
def test_a_game_that_was_passed_on_is_the_same_game(ann, form):
    clean = ok(bring(ann, FORMS[form]), 201)
    for how, change in PASSED_ON.items():
        passed_on = change(FORMS[form])
        assert ok(bring(ann, passed_on))["id"] == clean["id"], how
        assert verify(passed_on).splitlines()[0] == verify(FORMS[form]).splitlines()[0], how


@pytest.mark.parametrize("cause", DAMAGED)
def test_json_that_was_damaged_on_the_way_is_refused_with_the_cause(ann, cause):
    damaged = DAMAGED[cause](FORMS["json"])
    with pytest.raises(Refusal, match=cause) as verified:
        verify(damaged)
    assert refused(bring(ann, damaged), 422, "bad_file") == verified.value.detail


def test_one_game_says_what_was_skipped_and_a_windows_code_page_is_named(ann):
    typed = ROOT / "tests/games/history/typed"
    assert "skipped" not in ok(bring(ann, (typed / "clean.txt").read_bytes()), 201)
    (said,) = ok(bring(ann, (typed / "mail-footer.txt").read_bytes()))["skipped"]
    assert "Sent from my phone" in said
    assert "UTF-8" in refused(
        bring(ann, (typed / "windows-1252.txt").read_bytes()), 422, "bad_file"
    )
    assert "no game" in refused(bring(ann, b""), 422, "bad_file")


def test_a_file_of_many_is_imported_with_an_outcome_for_each(game, ann, bob):
    unfinished = ann.get(f"/games/{game['id']}/export").text
    forged, broken = FORMS["json"].replace('"p0"', '"me"'), FORMS["json"][:500]
    lines = [unfinished, forged, broken, FORMS["json"], TYPED % "a", TYPED % "a"]
    answer = ok(bring(bob, gzip.compress("\n".join(lines).encode())), 207)
    assert outcomes(answer) == [
        *(("skipped", "not_finished"), ("refused", "not_verified"), ("refused", "bad_file")),
        *(("imported", None), ("imported", None), ("known", None)),
    ]
    listed = ok(bob.get("/games?imported=true"))["results"]
    assert {each["id"] for each in listed} == {each["game_id"] for each in answer["results"][3:]}


def test_a_file_of_nothing_but_faults_is_not_read_to_its_end(ann):
    results = ok(bring(ann, '{"a": 1}' * 5000), 207)["results"]
    assert (len(results), results[-1]["detail"]) == (
        101,
        "After 100 faults, the rest was not read.",
    )


def in_pieces(client, content, size):
    """Send a file as the docs say to, and give all that the answers said."""
    offset, line, results, skipped = 0, 1, [], []
    while True:
        piece = content[offset : offset + size]
        more = offset + size < len(content)
        answer = ok(bring(client, gzip.compress(piece), more=more, line=line), 207)
        results, skipped = results + answer["results"], skipped + answer["skipped"]
        if not answer["rest"]:
            return [(each["outcome"], each["detail"]) for each in results], skipped
        offset, line = offset + answer["rest"]["offset"], answer["rest"]["line"]
        size += 0 if answer["rest"]["offset"] else size


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", pytest.param("utf-16", marks=pytest.mark.long)]
)
def test_wherever_a_file_is_cut_into_pieces_it_reads_as_it_does_whole(ann, encoding):
    games = [TYPED % seed + "\nNext, 🂡:\n" for seed in "abc"]
    games[1] = games[1].replace("deal", "dael")
    content = "".join(games).replace("\n", "\r\n").encode(encoding)
    whole = in_pieces(ann, content, len(content))
    assert [outcome for outcome, _ in whole[0]] == ["imported", "refused", "imported"]
    assert whole[0][1][1].startswith("Line 13: ")
    whole = in_pieces(ann, content, len(content))
    for size in range(4, len(content), 7):
        assert in_pieces(ann, content, size) == whole, size


@pytest.mark.parametrize("layout", ["lines", "array", "cut off"])
def test_a_download_in_json_can_be_sent_in_pieces(ann, layout):
    games = [playout_export("spit_in_the_ocean", number) for number in range(3)]
    lines = list(MANY_GAMES["json"].write([*games, GAME] if layout == "cut off" else games))
    content = json.dumps(games).encode() if layout == "array" else b"".join(lines[:3])
    results, skipped = in_pieces(ann, content, 5000)
    cut = [("refused", "It is missing: the file is cut off.")] * (layout == "cut off")
    assert (results, skipped) == ([("imported", None)] * 3 + cut, [])

import csv
import gzip
import io
import json
import re

import pytest

from games.archive.models import Archive
from games.catalog import GAMES
from games.log.models import EventRow, Transcript
from games.models import Game
from tests.support.clients import ok, refused
from tests.support.histories import moves_of, played, verify
from tests.support.post import DAY
from tests.support.tables import SEED

CARD = re.compile(r"\b[2-9TJQKA][cdhs]\b|\b\w+ of (?:clubs|diamonds|hearts|spades)")


def export(client, game, format="json"):
    response = client.get(f"/games/{game['id']}/export?format={format}")
    assert response.status_code == 200, response.text
    return response


def bring(client, content):
    return client.post("/imports", content=content)


def rows(response):
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))


def all_mine(client, **filters):
    lines = client.get("/me/export", params=filters).content.splitlines()
    return [json.loads(line)["game"]["id"] for line in lines]


@pytest.mark.parametrize("name", GAMES)
def test_a_game_goes_to_an_empty_site_and_comes_out_the_same(name, ann, bob, cy, site):
    game = played(name, [ann, bob, cy])
    ok(ann.act(game, "chat", text="Good game"))
    original, text = export(ann, game), export(ann, game, "text").content
    key = ok(ann.get("http://testserver/.well-known/cardpost.json"))["public_key"]
    assert "The seed comes from the secret" in verify(original.content, key=key)
    assert "The seed comes from the secret" in verify(text)

    there = site.player()
    from_text = ok(bring(there, text), 201)
    assert export(there, from_text).json()["signature"] is None
    assert moves_of(export(there, from_text).json()) == moves_of(original.json())
    verify(export(there, from_text).content)

    assert ok(bring(there, original.content))["id"] == from_text["id"] != game["id"]
    ok(bring(there, text))  # which does not replace the signed copy
    expected = original.json()
    expected["game"] |= {"id": from_text["id"], "imported": True}
    assert export(there, from_text).json() == expected


@pytest.mark.parametrize("name", GAMES)
def test_an_unfinished_export_holds_nothing_that_its_reader_has_not_seen(name, ann, bob, cy):
    game = played(name, [ann, bob, cy], events=25, seed=SEED)
    seen, secret = ann.events(game), Game.objects.get().secret
    assert export(ann, game).json()["events"] == seen
    for format in ("json", "text", "csv"):
        for text in (export(ann, game, format).text, ann.get(f"/me/export?format={format}").text):
            assert set(CARD.findall(text)) <= set(CARD.findall(json.dumps(seen)))
            assert (secret in text, SEED in text) == (False, False)
    for format in ("json", "text"):
        assert "unfinished" in verify(export(ann, game, format).content)
        refused(bring(bob, export(ann, game, format).content), 422, "not_finished")
    last = ok(ann.get(f"/games/{game['id']}/positions"))["results"][-1]
    assert (last["view"], [move for moves in last["legal_moves"] for move in moves]) == (
        ann.look(game)["view"],
        ann.look(game)["legal_moves"],
    )


def test_a_finished_games_positions_have_every_hand_open(game, ann, bob):
    ok(ann.act(game, "resign"))
    first, _ = ok(bob.get(f"/games/{game['id']}/positions"))["results"]
    assert [player["hand"][0] for player in first["view"]["players"]] == ["2c", "3d"]
    assert first["race"] == [20, 20]


def test_an_import_is_private_inert_and_deletable_and_a_bad_one_leaves_nothing(game, ann, bob, cy):
    ok(ann.act(game, "resign"))
    file, events = export(ann, game).content, EventRow.objects.count()
    refused(bring(cy, file.replace(b'"ann"', b'"cy"')), 422, "not_verified")
    assert Game.objects.count() == 1

    copy = ok(bring(cy, gzip.compress(file)), 201)
    assert (copy["imported"], copy["you"], copy["seats"][1]["name"]) == (True, 0, "bob")
    assert ok(bring(cy, export(bob, game).content))["id"] == copy["id"]
    assert (all_mine(cy, opponent="BOB"), all_mine(ann)) == ([copy["id"]], [game["id"]])
    assert cy.look(copy, at=1)["view"] == game["view"]
    refused(ann.get(f"/games/{copy['id']}"), 404, "not_found")
    refused(cy.act(copy, "rematch"), 403, "not_seated")
    refused(ann.delete(f"/games/{game['id']}"), 409, "not_imported")
    assert cy.delete(f"/games/{copy['id']}").status_code == 204
    ok(bring(cy, file), 201)
    cy.delete("/me")
    assert (Game.objects.count(), Archive.objects.count(), EventRow.objects.count()) == (
        1,
        0,
        events,
    )


def test_a_finished_export_is_the_log_with_todays_names_with_or_without_a_transcript(
    game, ann, bob
):
    ok(ann.act(game, "resign"))
    ann.delete("/me")
    exported = export(bob, game).json()
    assert (exported["events"], "ann " in json.dumps(exported)) == (bob.events(game), False)
    Transcript.objects.all().delete()
    assert export(bob, game).json() == exported


def test_a_fuller_copy_takes_the_place_of_a_barer_one_but_other_players_are_another_game(
    game, ann, cy
):
    ok(ann.act(game, "chat", text="Hello"))
    ok(ann.act(game, "resign"))
    whole = export(ann, game).json()
    bare = whole | {"chat": [], "game": whole["game"] | {"you": None}}
    for copy in (bare, whole, bare):
        kept = cy.post("/imports", json=copy).json()
    assert (kept["you"], len(export(cy, kept).json()["chat"])) == (0, 1)
    typed = '[Game "spider"] [Player1 "%s"] [Seed "x"] P1: resign'
    statuses = [bring(cy, typed % name).status_code for name in ("ann", "bob", "ann")]
    assert (statuses, len(all_mine(cy, since="2020-01-01"))) == ([201, 201, 200], 3)


def test_a_spectators_export_has_no_chat(ann, bob, nobody):
    game = ann.start(bob, visibility="public")
    ok(ann.act(game, "chat", text="Between us"))
    assert [len(export(each, game).json()["chat"]) for each in (bob, nobody)] == [1, 0]


@pytest.mark.parametrize(
    ("accept", "kind", "extension"),
    [
        ("text/csv", "text/csv", "csv"),
        ("text/plain, */*;q=0.1", "text/plain", "txt"),
        ("text/html, */*", "application/", "json"),
    ],
)
def test_accept_chooses_the_format_and_the_name(game, ann, accept, kind, extension):
    for path, name in (
        (f"/games/{game['id']}/export", game["id"]),
        ("/me/export", "cardpost-games"),
    ):
        headers = ann.get(path, headers={"Accept": accept}).headers
        assert headers["Content-Type"].startswith(kind)
        assert re.search(rf'{name}[-\d]*\.{extension}l?"', headers["Content-Disposition"])


@pytest.mark.parametrize("name", ["=1+1", "@x", "-2", 'a;"=1'])
def test_a_name_never_becomes_a_formula(ann, new_client, name):
    game = ann.create({"invite": "anyone"})
    guest = new_client().open_session("/guests", name=name)
    ok(guest.act(ok(guest.act(game, "join")), "resign"))
    _, resigned = rows(export(ann, game, "csv"))
    assert (resigned["player"].replace("'", ""), resigned["end"]) == (name, "end")
    cells = [part for cell in resigned.values() for part in cell.split(";")]
    assert not any(cell.lstrip('"').startswith(tuple("=+-@")) for cell in cells)


def test_all_my_games_are_filtered_and_gzipped_on_request(frozen, ann, bob, monkeypatch):
    monkeypatch.setattr("games.lists.queries._BATCH", 1)
    monkeypatch.setattr("games.lists.queries._BATCHES_FOR_EACH_SORT", 2)
    first = sorted(ann.create({"bot": "easy"})["id"] for _ in range(3))
    frozen.shift(DAY)
    last = ann.create(bob, game="speed")["id"]
    assert all_mine(ann) == [*first, last]
    for filters in (
        {"game": "speed"},
        {"status": "waiting"},
        {"opponent": "bob"},
        {"since": "2027-03-09"},
    ):
        assert all_mine(ann, **filters) == [last]
    assert all_mine(ann, until="2027-03-08") == all_mine(ann, opponent="Easy bot") == first
    assert len(ann.get("/me/export?until=2027-03-09T12:30:00+01:00").text.splitlines()) == 3
    assert "2027-01-31" in refused(ann.get("/me/export?since=31/01/2027"), 422, "invalid")

    packed = ann.get("/me/export?gzip=true")
    assert gzip.decompress(packed.content) == ann.get("/me/export").content
    assert verify(packed.content).startswith("4 games")
    assert verify(ann.get("/me/export?format=text").content).startswith("4 games")
    assert [row["end"] for row in rows(ann.get("/me/export?format=csv"))] == ["", "", "end"]

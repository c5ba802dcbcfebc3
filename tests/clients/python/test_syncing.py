import json

import httpx
import pytest

from cardpost_client import CardpostError, Client, syncing
from cardpost_client.folder import Folder
from cardpost_client.syncing import sync
from games.sync.feed import end_all_cursors
from tests.clients.python.programs import token_of
from tests.support import daily
from tests.support.clients import _ask_django, ok
from tests.support.post import DAY


def held(folder):
    return {file.stem: file.read_bytes() for file in folder.glob("*.json")}


def exported(player):
    games = ok(player.get("/games"))["results"]
    return {game["id"]: player.get(f"/games/{game['id']}/export").content for game in games}


@pytest.fixture
def asked():
    return []


@pytest.fixture
def client(client_of, ann, asked):
    def ask(request):
        asked.append(request.url.path.removeprefix("/api/v1"))
        return _ask_django(request)

    return client_of(ann, transport=httpx.MockTransport(ask))


def test_all_games_come_in_one_download_and_then_only_those_that_change(
    client, asked, ann, bob, game, tmp_path
):
    ann.create(game="spider")
    ann.create({"invite": "link"})
    assert len(sync(client, tmp_path).written) == 3
    assert asked == ["/me", "/me/changes", "/me/export"]
    assert held(tmp_path) == exported(ann)

    asked.clear()
    assert sync(client, tmp_path) == ([], [])
    assert asked == ["/me/changes"]

    asked.clear()
    ok(bob.act(game, "chat", text="Grüße"))
    assert sync(client, tmp_path) == ([tmp_path / f"{game['id']}.json"], [])
    assert asked == ["/me/changes", f"/games/{game['id']}/export"]
    ok(bob.act(game, "resign"))
    assert sync(client, tmp_path).kept == []
    assert held(tmp_path) == exported(ann)


def test_many_changes_come_in_one_download(client, asked, ann, tmp_path, monkeypatch):
    monkeypatch.setattr(syncing, "_MOST_ONE_BY_ONE", 2)
    sync(client, tmp_path)
    for _ in range(3):
        ann.create({"invite": "link"})
    asked.clear()
    steps = []
    sync(client, tmp_path, lambda *step: steps.append(step))
    assert (asked, steps) == (["/me/changes", "/me/export"], [(1, 3), (2, 3), (3, 3)])


def test_the_cursor_does_not_pass_a_game_that_was_not_written(client, ann, tmp_path):
    def stop(*_):
        raise KeyboardInterrupt

    sync(client, tmp_path)
    for _ in range(2):
        ann.create(game="spider")
    with pytest.raises(KeyboardInterrupt):
        sync(client, tmp_path, stop)
    assert len(held(tmp_path)) == 1
    sync(client, tmp_path)
    assert held(tmp_path) == exported(ann)


@pytest.mark.parametrize("restored", [False, True])
def test_a_game_that_the_site_has_lost_is_kept_and_other_files_are_left(
    client, ann, bob, tmp_path, restored
):
    ok(bob.act(game := bob.create(game="spider"), "resign"))
    export = bob.get(f"/games/{game['id']}/export").content
    id = ok(ann.post("/imports", content=export), 201)["id"]
    (tmp_path / "notes.json").write_text("{}")
    (tmp_path / "copy.json").write_bytes(export)
    sync(client, tmp_path)
    before = held(tmp_path)
    ann.delete(f"/games/{id}")
    if restored:
        end_all_cursors()
    (kept,) = sync(client, tmp_path).kept
    assert (kept, kept.read_bytes()) == (tmp_path / "kept" / f"{id}-1.json", before.pop(id))
    assert held(tmp_path) == before == {"notes": b"{}", "copy": export}


def test_a_file_with_moves_that_the_site_has_lost_is_kept_each_time(client, game, tmp_path):
    early = client.export(game)
    folder, lost = Folder(tmp_path), []
    with folder.claimed():
        for _ in range(2):
            client.undo(client.move(game["id"], "play As c1"))
            folder.write(client.export(game))
            lost.append(client.export(game))
            folder.write(early)
    assert [json.loads(file.read_bytes()) for file in folder.kept] == lost


def test_a_folder_is_for_one_account_at_one_site(client, client_of, ann, bob, game, tmp_path):
    sync(client, tmp_path)
    with pytest.raises(CardpostError, match="games of ann, and you are signed in to another"):
        sync(client_of(bob), tmp_path)
    elsewhere = Client(
        "http://127.0.0.1", token_of(ann), transport=httpx.MockTransport(pytest.fail)
    )
    with elsewhere, pytest.raises(CardpostError, match="from http://testserver, not from"):
        sync(elsewhere, tmp_path)
    assert sync(client_of(ann.sign_in("ann")), tmp_path) == ([], [])
    assert token_of(ann) not in Folder(tmp_path).state_file.read_text()


def test_two_syncs_do_not_share_a_folder(client, tmp_path):
    with Folder(tmp_path).claimed(), pytest.raises(CardpostError, match="Another sync"):
        sync(client, tmp_path)


def test_a_site_cannot_name_a_file_outside_the_folder(tmp_path):
    with pytest.raises(CardpostError, match="cannot name a file"):
        Folder(tmp_path / "games").write({"game": {"id": "../profile"}})


def test_a_try_that_was_sealed_comes_again_whole_after_its_day(client, ann, tmp_path, frozen):
    file = tmp_path / f"{daily.give_up(ann, daily.SPITE)['id']}.json"
    sync(client, tmp_path)
    assert json.loads(file.read_bytes())["secret"] is None
    frozen.shift(DAY)
    assert sync(client, tmp_path) == ([file], [])
    assert json.loads(file.read_bytes())["secret"] == daily.SECRET

"""`cardpost restore`, on a real site and the run's database."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.fixtures.test_earlier_releases import RELEASES, unpack
from tests.support.apps import bearing, refresh, register, sign_in_by_app
from tests.support.clients import PASSWORD, ok, refused
from tests.support.mailbox import text_of
from tests.support.matches import begin, look, lose, state
from tests.support.staff import do
from tests.support.tables import SEED
from tests.support.upkeep import destroy, lose_seats, reach, run


@pytest.fixture
def backup(tmp_path):
    return tmp_path / "backups" / "one"


def restore(site, backup, *flags, **how):
    site.stop()
    said = run(site, "restore", backup, *flags, **how)
    site.start()
    return said


@pytest.mark.long
def test_a_game_goes_back_and_its_players_and_their_programs_are_told(site, backup, mailbox):
    ann, bob = site.player("ann"), site.player("bob")
    reach(bob, mailbox)
    game, quiet = ann.start(bob, seed=SEED), ann.start(bob)
    cursors = [ok(bob.get("/me/changes"))["cursor"]]
    run(site, "backup", backup)
    ok(ann.move(game, "play As c1", "discard 8c s1"))
    cursors.append(ok(bob.get("/me/changes"))["cursor"])
    newer = site.player("cy").create(game="spider", visibility="public")
    assert "The site is running" in run(site, "restore", backup, "--yes", status=1)

    said = restore(site, backup, typed="yes")
    assert "Games that go back: 1 Their moves and other events: 2" in said
    assert "Games begun or imported since: 1 Players who will be gone: cy" in said
    assert "What it replaced is kept in" in said
    assert (ann.look(game)["went_back"]["seq"], ann.look(quiet)["went_back"]) == (1, None)
    for part in ("events", "positions", "stream"):
        refused(bob.get(f"/games/{game['id']}/{part}?after=3"), 409, "stale")
    refused(bob.get(f"/games/{newer['id']}"), 404, "not_found")
    told = text_of(mailbox.wait("bob@example.org", "gone back to a backup"))
    assert told.count("Spite and Malice with ann went back.") == 1
    afresh = ok(bob.get("/me/changes"))
    assert {each["id"] for each in afresh["results"]} == {game["id"], quiet["id"]}
    assert ok(ann.move(game, "discard 9h s1"))["to_move"] == [1]
    (moved,) = ok(bob.get("/me/changes", params={"cursor": afresh["cursor"]}))["results"]
    assert moved["id"] == game["id"]
    for cursor in cursors:
        refused(bob.get("/me/changes", params={"cursor": cursor}), 409, "stale")


@pytest.mark.long
def test_a_match_goes_back_with_its_games_and_plays_on(site, backup):
    ann, bob = site.player("ann"), site.player("bob")
    match = lose(begin(ann, bob, until={"wins": 2}), ann)
    run(site, "backup", backup)
    lose(match, bob, bob)
    restore(site, backup, "--yes")
    assert look(ann, match) == match
    assert state(lose(match, ann)) == ("finished", [0, 2], [1])


@pytest.mark.long
def test_rows_that_point_at_each_other_are_restored(site, backup):
    """A refreshed access token and its refresh tokens do, so no order of tables would serve."""
    ann, nobody = site.player("ann"), site.client()
    app = register(ann)
    tokens = ok(refresh(nobody, app, sign_in_by_app(ann, app)))
    run(site, "backup", backup)
    restore(site, backup, "--yes")
    assert ok(nobody.get("/me", headers=bearing(tokens)))["name"] == "ann"
    ok(refresh(nobody, app, tokens))


@pytest.mark.long
def test_what_was_revoked_or_deleted_since_stays_so(site, backup):
    names = ("boss", "ann", "pest", "gone", "old", "quiet")
    boss, ann, pest, gone, old, quiet = map(site.player, names)
    gran = site.client().open_session("/guests", name="Gran")
    run(site, "staff", "boss")
    games = {each: each.start(quiet) for each in (pest, gone, old)}
    grans, inviting = gran.create(game="spider"), ann.create({"invite": "link"})
    app, laptop = register(boss), site.client().open_session(username="ann", password=PASSWORD)
    by_app, leaked = sign_in_by_app(ann, app), site.client().sign_in("ann", name="leaked")
    phone = site.client().open_session(username="quiet", password=PASSWORD)
    cookie, link = phone.cookies["cardpost_session"], run(site, "invite").split()[0]
    boss.open_session()
    run(site, "backup", backup)

    do(boss, "ban", pest)
    do(boss, "retire", old)
    gone.delete("/me")
    phone.delete("/session")
    (token,) = (each for each in ok(ann.get("/tokens"))["results"] if each["name"] == "leaked")
    ann.delete(f"/tokens/{token['id']}")
    ann.delete(f"/me/authorizations/{app['client_id']}")
    ann.put("/me/password", json={"old_password": PASSWORD, "password": "a new one, this"})
    ok(ann.post("/me/merge", json={"return_code": gran.me["return_url"].partition("#")[2]}))
    ok(ann.post("/me/blocks", json={"user": "boss"}), 201)
    ok(ann.act(inviting, "cancel"))
    run(site, "invite", "--revoke", link)

    for _ in range(2):  # the second time, they are carried on from the restored database
        restore(site, backup, "--yes")
        nobody = site.client()
        nobody.load_page()
        for player in (pest, gone, old, leaked):
            refused(player.get("/me"), 401, "bad_token")
        refused(nobody.get("/me", headers=bearing(by_app)), 401, "bad_token")
        assert refresh(nobody, app, by_app).status_code == 400
        for session in (laptop.cookies["cardpost_session"], cookie):
            assert (
                site.client()
                .get("/me", headers={"Cookie": f"cardpost_session={session}"})
                .status_code
                == 401
            )
        for name, status in (("ann", 401), ("gone", 401), ("pest", 403), ("quiet", 201)):
            assert (
                nobody.post("/tokens", json={"username": name, "password": PASSWORD}).status_code
                == status
            )
        ended = [quiet.look(game) for game in games.values()]
        assert [(each["seats"][0]["name"], each["result"]["reason"]) for each in ended] == [
            ("pest", "resigned"),
            ("Former player", "resigned"),
            ("old", "retired"),
        ]
        assert (ann.look(grans)["you"], ann.look(inviting)["status"]) == (0, "cancelled")
        assert [each["name"] for each in ok(ann.get("/me/blocks"))["results"]] == ["boss"]
        assert "revoked" in run(site, "invite", "--list")
        assert boss.load_page("/admin/").text.count("Banned.") == 1


@pytest.mark.long
@pytest.mark.parametrize(("answer", "status"), [("no", 200), ("yes", 401)])
def test_over_a_database_that_cannot_be_read_it_offers_to_sign_everyone_out(
    site, backup, answer, status
):
    ann = site.player("ann")
    game = ann.create(game="spider")
    run(site, "backup", backup)
    site.stop()
    destroy(site)
    assert "Database needs you It is damaged" in run(site, "status", status=1)
    said = restore(site, backup, typed=f"yes\n{answer}")
    assert "cannot be read" in said
    assert ann.get("/me").status_code == status
    assert site.client().sign_in("ann").look(game)["went_back"]["seq"] == 1


@pytest.mark.long
def test_a_new_site_that_stood_in_for_a_lost_one_gives_way_with_its_key(site, backup):
    backup.parent.mkdir()
    unpack(RELEASES[-1], backup)
    (backup / "secret_key").write_text("a key for tests")
    site.player("newcomer")
    said = restore(site, backup, "--yes")
    assert ("another site's" in said, "will be gone: newcomer" in said) == (True, True)
    assert ok(site.client().sign_in("ann").get("/games?status=finished"))["results"]
    assert (site.folder / "data" / "secret_key").read_text() == "a key for tests"
    assert "Broken: 0" in run(site, "rebuild")


@pytest.mark.long
def test_a_bad_backup_or_no_answer_changes_nothing(site, backup, tmp_path):
    ann = site.player()
    game = ann.start(site.player(), seed=SEED, clock=None)
    ok(ann.move(game, "play As c1"))
    run(site, "backup", backup)
    ok(ann.move(game, "play 2c c1"))
    site.stop()
    assert f"The newest one in it is {backup}" in run(site, "restore", backup.parent, status=1)
    assert "own data folder" in run(site, "restore", site.folder / "data", status=1)
    assert "cardpost: Nothing was changed" in run(site, "restore", backup, typed="no", status=1)
    assert "No answer came" in run(site, "restore", backup, status=1)

    later = shutil.copytree(backup, tmp_path / "later")
    with closing(sqlite3.connect(later / "cardpost.sqlite3")) as database, database:
        database.execute(
            "INSERT INTO django_migrations VALUES (999, 'games', '9999_x', '2040-01-01')"
        )
    assert "later version" in run(site, "restore", later, "--yes", status=1)
    file = backup / "cardpost.sqlite3"
    file.write_bytes(file.read_bytes().replace(b"play As c1", b"play Ah c1"))
    assert "is damaged" in run(site, "restore", backup, "--yes", status=1)
    site.start()
    assert ann.look(game)["seq"] == 3


@pytest.mark.long
def test_damage_to_the_games_alone_undoes_no_deletion(site, backup):
    ann, gone = site.player(), site.player()
    game = ann.create(game="spider")
    run(site, "backup", backup)
    gone.delete("/me")
    site.stop()
    lose_seats(site)
    said = restore(site, backup, typed="yes")
    assert ("cannot be told" in said, "stay in force" in said) == (True, True)
    refused(gone.get("/me"), 401, "bad_token")
    assert ann.look(game)["went_back"]["seq"] == 1

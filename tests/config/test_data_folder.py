"""Commands act on the site's real data, or refuse."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.fixtures.test_earlier_releases import RELEASES, unpack
from tests.support.sites import cardpost, running_site

KEY = "a key for tests"


@pytest.fixture
def data(tmp_path):
    """The folder of a site with players and games."""
    unpack(RELEASES[-1], tmp_path / "data")
    (tmp_path / "data" / "secret_key").write_text(KEY)
    return tmp_path / "data"


def refusal(data, *words):
    done = cardpost(*words, "--data", str(data))
    assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stdout + done.stderr
    return done.stderr


@pytest.mark.parametrize("setting", ["DATABASE_URL", "CARDPOST_SECRET_KEY"])
@pytest.mark.long
def test_a_command_that_lacks_a_setting_of_the_site_refuses(tmp_path, data, setting):
    real = shutil.copy(data / "cardpost.sqlite3", tmp_path / "real")
    value = {"DATABASE_URL": f"sqlite:///{real}", "CARDPOST_SECRET_KEY": "a new key"}[setting]
    with running_site(tmp_path, "", "", {setting: value}) as site:
        assert cardpost("backup", str(tmp_path / "good"), **site.environment).returncode == 0
    for words in (
        ["backup", str(tmp_path / "bad")],
        ["migrate"],
        ["invite"],
        ["serve", "--port=0"],
    ):
        assert f"runs with {setting}" in refusal(data, *words)
    assert not (tmp_path / "bad").exists()


def test_migrate_makes_no_database_beside_the_key_of_one_that_is_elsewhere(data):
    (data / "cardpost.sqlite3").unlink()
    assert "DATABASE_URL is not set" in refusal(data, "migrate")
    assert [path.name for path in data.iterdir()] == ["secret_key"]


@pytest.mark.long
def test_a_site_whose_key_is_missing_gets_no_new_one(data):
    (data / "secret_key").unlink()
    for words in (["serve", "--port=0"], ["backup", str(data / "copy")], ["guest-link", "Jo"]):
        assert "secret key is missing" in refusal(data, *words)
    assert not (data / "secret_key").exists()


@pytest.mark.long
def test_a_start_says_whether_the_site_is_new(tmp_path):
    with running_site(tmp_path) as site:
        assert "This is a new, empty site" in site.output
        site.player()
        site.stop()
        site.start()
        assert "new, empty" not in site.output


def zero_four_pages(file):
    with file.open("r+b") as database:
        database.seek(file.stat().st_size // 8192 * 4096)
        database.write(bytes(4 * 4096))


def change_one_card(file):
    """SQLite's own check does not look at values."""
    file.write_bytes(file.read_bytes().replace(b'"card": "7h"', b'"card": "8h"', 1))


def cut_a_transcript_short(file):
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE games_transcript SET packed = substr(packed, 1, 100)")


def cut_short(file):
    file.write_bytes(file.read_bytes()[:100_000])


def empty(file):
    file.write_bytes(b"")


@pytest.mark.parametrize(
    "harm", [zero_four_pages, change_one_card, cut_a_transcript_short, cut_short, empty]
)
@pytest.mark.long
def test_a_damaged_database_makes_no_backup(tmp_path, data, harm):
    assert cardpost("backup", str(tmp_path / "good"), "--data", str(data)).returncode == 0
    harm(data / "cardpost.sqlite3")
    assert "is damaged" in refusal(data, "backup", str(tmp_path / "bad"))
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "good"]


def test_a_management_command_refuses_in_plain_words(tmp_path):
    said = refusal(tmp_path / "data", "restore", str(tmp_path))
    assert said.startswith(f"cardpost: {tmp_path} is no backup")

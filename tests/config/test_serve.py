import re
import resource
import signal
import socket
import stat

import pytest

from tests.support.clients import ok, refused
from tests.support.sites import cardpost, running_site
from tests.support.tables import SEED


@pytest.mark.parametrize(
    "how", [signal.SIGINT, pytest.param(signal.SIGTERM, marks=pytest.mark.long)]
)
@pytest.mark.services
def test_it_stops_cleanly_and_comes_back_with_its_data_and_key(tmp_path, how):
    with running_site(tmp_path) as site:
        ann, key = site.player(), tmp_path / "data" / "secret_key"
        game, first_key = ann.create({"invite": "link"}), key.read_text()
        assert site.stop(how) == 0
        assert site.output.endswith("Press Ctrl-C to stop.\n")
        assert re.search("Note  no EMAIL_URL, .*no HTTPS, so no push", site.output)
        site.start()
        assert (ann.look(game), key.read_text()) == (game, first_key)
        assert stat.S_IMODE(key.stat().st_mode) == 0o600
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "log"]


def one_line(tmp_path, *flags, **environment):
    done = cardpost("serve", "--data", str(tmp_path), "--port", "0", *flags, **environment)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), done.stderr
    return done.stderr


def test_a_port_in_use_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        assert "already in use" in one_line(tmp_path, "--port", str(other.getsockname()[1]))


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("DATABASE_URL", "mysql://me:hush@127.0.0.1/cards", "DATABASE_URL is not understood"),
        ("DATABASE_URL", "postgres://me:hush@127.0.0.1:port/cards", "is not understood"),
        ("DATABASE_URL", "postgres://me:hush@127.0.0.1", "name of a database"),
        ("DATABASE_URL", "postgres://me:hush@127.0.0.1:CLOSED/cards", "Connection refused"),
        ("REDIS_URL", "127.0.0.1:6379", "REDIS_URL is not understood"),
        ("REDIS_URL", "redis://:hush@127.0.0.1:CLOSED", "Cannot reach Redis"),
        ("CARDPOST_PUBLIC_URL", "cards.example.org", "like https://cards.example.org"),
        ("CARDPOST_PUBLIC_URL", "https://example.org/cards", "with no path"),
        ("CARDPOST_RATE_LIMITS", "never", 'must be "on" or "off"'),
        ("EMAIL_URL", "me:hush@smtp.example.org", "EMAIL_URL is not understood"),
        ("EMAIL_URL", "smtp://me:hush@smtp.example.org/25", "EMAIL_URL is not understood"),
        ("CARDPOST_NOTICE_DELAY", "2m", "must be seconds"),
        ("CARDPOST_BACKUP_DIR", "$HOME/backups", 'begin with "/"'),
        ("CARDPOST_HEARTBEAT_URL", "hc.example.org/ping", "must be an address"),
        ("CARDPOST_SIGN_UP", "closed", '"open" or "invited"'),
    ],
)
def test_a_wrong_setting_gets_one_line_with_no_password_in_it(tmp_path, name, value, cause):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        message = one_line(
            tmp_path, **{name: value.replace("CLOSED", str(closed.getsockname()[1]))}
        )
    assert cause in message
    assert "hush" not in message


def test_a_data_folder_that_cannot_be_made_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot keep data in" in one_line(tmp_path / "file" / "data")


def test_rebuild_in_the_wrong_folder_says_so_and_leaves_nothing(tmp_path):
    done = cardpost("rebuild", "--data", str(tmp_path))
    assert (done.returncode, list(tmp_path.iterdir())) == (1, [])
    assert f"no database at {tmp_path}" in done.stderr


def test_several_web_processes_need_redis(tmp_path):
    assert "--workers needs REDIS_URL" in one_line(tmp_path, "--workers", "2")


@pytest.mark.long
def test_links_and_allowed_hosts_follow_the_public_url(tmp_path):
    with running_site(tmp_path, settings={"CARDPOST_PUBLIC_URL": "https://Cards.example/"}) as site:
        ann = site.player()
        link = ann.create({"invite": "link"})["seats"][1]["invite_url"]
        assert link.startswith("https://cards.example/games/")
        ok(ann.get("/me", headers={"Host": "cards.example"}))
        refused(ann.get("/me", headers={"Host": "other.example"}), 400, "bad_request")


@pytest.mark.long
@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux, to stop files growing")
def test_on_a_full_disk_requests_are_told_to_wait_and_nothing_is_lost(tmp_path):
    with running_site(tmp_path, "", "") as site:
        ann = site.player().open_session()
        game = ann.start(site.player(), seed=SEED)
        room = resource.prlimit(site.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(site.process.pid, resource.RLIMIT_FSIZE, (4096, room[1]))
        for answer in (ann.move(game, "play As c1", key="a"), ann.get(site.url)):
            refused(answer, 503, "unavailable")
            assert answer.headers["Retry-After"] == "5"
        assert ann.look(game) == game
        resource.prlimit(site.process.pid, resource.RLIMIT_FSIZE, room)
        ok(ann.move(game, "play As c1", key="a"))
        assert [event["type"] for event in ann.events(game)].count("move") == 1

"""docker/, as far as it can be checked with no Docker engine."""

import json
import re
import shutil
import subprocess

import pytest

from bench.rig.processes import free_port, plain_environment
from tests.support.clients import Client, ok
from tests.support.sites import ROOT, running_site
from tests.support.streams import stream, take
from tests.support.tables import SEED
from tests.support.waiting import wait_for
from tests.test_hosting import answers, caddy

DOCKER = ROOT / "docker"
PAGE = (ROOT / "docs/deploy/production.md").read_text()


def compose(folder):
    shutil.copy(DOCKER / "compose.yaml", folder)
    command = ["docker-compose", "--profile", "tls", "config", "--format", "json"]
    return subprocess.run(
        command, cwd=folder, env=plain_environment(), capture_output=True, text=True
    )


@pytest.mark.skipif(not shutil.which("docker-compose"), reason="needs docker-compose on the PATH")
def test_compose_takes_the_settings_that_the_docs_make_and_refuses_to_do_without(tmp_path):
    (tmp_path / ".env").touch()
    assert "set it in docker/.env" in compose(tmp_path).stderr
    subprocess.run(
        re.search(r"cat > .env.*?\nEND\n", PAGE, re.S)[0], shell=True, cwd=tmp_path, check=True
    )
    done = compose(tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    services = json.loads(done.stdout)["services"]
    assert services.keys() == {"migrate", "web", "worker", "beat", "postgres", "redis", "caddy"}
    networks = json.loads(done.stdout)["networks"]
    assert [name for name in services["caddy"]["networks"] if networks[name].get("enable_ipv6")]
    web, password = services["web"], services["postgres"]["environment"]["POSTGRES_PASSWORD"]
    assert f":{password}@postgres/" in web["environment"]["DATABASE_URL"]
    assert len(web["environment"]["CARDPOST_SECRET_KEY"]) == 64
    assert {(port["host_ip"], port["target"]) for port in web["ports"]} == {("127.0.0.1", 8000)}


def test_the_image_is_given_every_file_that_it_copies():
    copied = re.findall(r"^COPY (?!--)(.*) \S+$", (DOCKER / "Dockerfile").read_text(), re.M)
    allowed = re.findall("^!(.*)", (DOCKER / "Dockerfile.dockerignore").read_text(), re.M)
    assert sorted(" ".join(copied).split()) == sorted(allowed)
    assert all((ROOT / name).exists() for name in allowed)


@pytest.mark.skipif(not shutil.which("caddy"), reason="needs Caddy on the PATH")
@pytest.mark.long
def test_the_caddyfile_passes_each_event_on_at_once(tmp_path):
    url = f"https://localhost:{free_port()}"
    with running_site(tmp_path, settings={"CARDPOST_PUBLIC_URL": url}) as site:
        config = (DOCKER / "Caddyfile").read_text().replace("{$CARDPOST_PUBLIC_URL}", url)
        with (
            caddy(tmp_path, config.replace("web 8000", f"127.0.0.1 {site.port}")) as trusted,
            Client(url, trusted) as ann,
        ):
            wait_for(lambda: answers(ann))
            game = ann.sign_up().start({"bot": "easy"}, seed=SEED)
            with stream(ann, f"/games/{game['id']}/stream", timeout=9) as messages:
                take(messages, 1)
                ok(ann.move(game, "play As c1"))
                assert take(messages, 1)[0]["seq"] == 2

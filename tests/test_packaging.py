"""Cardpost as it is installed, away from its source."""

import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tests.support.sites import ROOT, running_site
from tests.support.waiting import wait_for

pytestmark = pytest.mark.long


def run(*command, **more):
    done = subprocess.run(command, capture_output=True, text=True, **more)
    assert done.returncode == 0, done.stdout + done.stderr


def wheel(source):
    run(sys.executable, "-m", "build", source)  # by way of an sdist, so that is tried too
    return str(next(source.glob("dist/*.whl")))


def git_url(source):
    if not shutil.which("git"):
        pytest.skip("needs git")
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message", "Test"]):
        run(*git, *words, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_an_installed_cardpost_serves_from_any_folder(tmp_path, package):
    source, home, elsewhere = tmp_path / "source", tmp_path / "venv", tmp_path / "elsewhere"
    leftovers = shutil.ignore_patterns(".*", "*.egg-info", "__pycache__", "build", "dist", "node_*")
    shutil.copytree(ROOT, source, ignore=leftovers)
    venv.create(home)
    pip = [sys.executable, "-m", "pip", "--python", home / "bin" / "python"]
    run(*pip, "install", "--no-deps", package(source))
    shutil.rmtree(source)
    # Borrow the pinned dependencies, to save fetching them. That brings no path to the source.
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(home)}))
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    elsewhere.mkdir()

    settings = {"CARDPOST_PRINT_MAIL": "on"}
    with running_site(elsewhere, "", "", settings, command=[home / "bin" / "cardpost"]) as site:
        ann = site.player()
        page = ann.load_page("/new").text
        script = ann.get(site.url + re.search(r'"(/static/[^"]*new-game.js)"', page)[1])
        assert script.headers["Content-Type"].startswith("text/javascript")
        for file in (ROOT / "games/web/static").rglob("*.*"):
            served = ann.get(script.url.join(f"../{file.relative_to(ROOT / 'games/web/static')}"))
            assert served.content == file.read_bytes()
        ann.patch("/me", json={"email": "ann@example.org"})
        wait_for(lambda: "Mail to ann@example.org" in site.output)
        game = ann.play_turn(ann.start({"bot": "easy"}))
        wait_for(lambda: any(event["by"] == "bot" for event in ann.events(game)))


@pytest.mark.parametrize(
    ("system", "machine", "without_wheels"),
    [
        ("darwin", "x86_64", ["cryptography>=49", "argon2-cffi-bindings>=26"]),
        ("linux", "armv7l", ["psycopg-binary"]),
    ],
)
def test_no_pin_is_of_a_version_that_a_platform_cannot_install(system, machine, without_wheels):
    lines = (ROOT / "requirements/base.txt").read_text().splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    there = {"sys_platform": system, "platform_machine": machine}
    versions = {
        pin.name: next(iter(pin.specifier)).version
        for pin in pins
        if not pin.marker or pin.marker.evaluate(there)
    }
    assert {"cryptography", "argon2-cffi-bindings", "psycopg"} <= versions.keys()
    for lacking in map(Requirement, without_wheels):
        assert lacking.name not in versions or versions[lacking.name] not in lacking.specifier

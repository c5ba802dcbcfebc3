import re
import shutil
import subprocess

import pytest

from tests.support.clients import ok
from tests.support.sites import ROOT, cardpost, running_site
from tests.support.waiting import wait_for


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The README's players need their names to be free."""
    with running_site(tmp_path_factory.mktemp("site")) as site:
        yield site


@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl")
def test_the_game_in_the_readme_plays_as_printed(site):
    readme = (ROOT / "README.md").read_text()
    script = re.search(r"```sh\n(API=.*?)```", readme, re.DOTALL)[1]
    script = script.replace("http://127.0.0.1:8000", site.url)
    done = subprocess.run(["sh", "-ec", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.endswith("'discard 9h s4']\n[1]\n")

    ann = site.client().sign_in("ann", password="kings are wild")
    (game,) = ok(ann.get("/games"))["results"]
    assert wait_for(lambda: ann.look(game)["legal_moves"])


def test_the_game_in_text_in_the_docs_verifies(tmp_path):
    page = (ROOT / "docs/api/formats.md").read_text()
    (tmp_path / "game.txt").write_text(re.search(r"```text\n(.*?)```", page, re.DOTALL)[1])
    assert cardpost("verify", str(tmp_path / "game.txt")).stdout.startswith("No fault found")
    missing = cardpost("verify", str(tmp_path / "other.txt"))
    assert (missing.returncode, "No such file" in missing.stderr) == (1, True)

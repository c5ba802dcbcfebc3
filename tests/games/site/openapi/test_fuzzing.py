import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from games.site.openapi.document import document
from tests.support import services
from tests.support.receivers import running_receiver
from tests.support.sites import ROOT, running_site

pytestmark = pytest.mark.long

CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_headers_conformance,response_schema_conformance,within_the_contract"
)
# Were it refused at the door of these, its run would say little.
MUST_GET_INTO = {
    *("create_game", "join_game", "make_moves", "undo_move", "resign_game", "rematch"),
    *("get_game", "list_games", "list_events", "list_positions", "export_game", "stream_game"),
    *("send_message", "create_token", "create_webhook", "ping_webhook", "register_app"),
    *("start_daily_try", "rank_daily_tries", "create_season", "start_season", "award_pairing"),
}


def test_schemathesis_finds_no_server_error_and_no_answer_outside_the_document(tmp_path, mailbox):
    with running_receiver() as listener:
        redis = urlsplit(services.REDIS).port or 0
        settings = {
            "CARDPOST_PRIVATE_WEBHOOKS": "on",
            "CARDPOST_RATE_LIMITS": "off",
            "EMAIL_URL": f"smtp://127.0.0.1:{mailbox.port}",
            "FENCE_PORTS": f"0 {mailbox.port} {listener.server_port} {redis}",
        }
        fenced = (sys.executable, ROOT / "tests" / "support" / "fenced.py")
        with running_site(tmp_path, settings=settings, command=fenced) as site:
            done = _fuzz(site, listener)
    succeeded = set(re.findall(r"^succeeded: (\w+)", done.stdout, re.MULTILINE))
    assert done.returncode == 0, re.sub(r"\nsucceeded: .*\n", "", done.stdout) + done.stderr
    assert "Fenced off" not in site.output
    every = {each["operationId"] for path in document()["paths"].values() for each in path.values()}
    assert succeeded >= MUST_GET_INTO
    assert len(succeeded) > 0.75 * len(every), every - succeeded


def _fuzz(site, listener):
    (site.folder / "schemathesis.toml").write_text("max-stream-events = 1\n")
    command = [
        *(Path(sys.executable).with_name("schemathesis"), "run", f"{site.url}/api/v1/openapi.json"),
        *("--seed", os.environ.get("FUZZ_SEED", "1"), "--checks", CHECKS),
        *("--max-examples", os.environ.get("FUZZ_EXAMPLES", "10")),
        *("--phases", "examples,coverage,fuzzing", "--suppress-health-check", "all"),
        *("--generation-database", "none", "--no-shrink", "--warnings", "off"),
    ]
    environment = os.environ | {
        "SCHEMATHESIS_HOOKS": "tests.support.fuzzing",
        "PYTHONPATH": str(ROOT),
        "FUZZ_SITE": site.url,
        "FUZZ_LISTENER": listener.url,
    }
    return subprocess.run(command, cwd=site.folder, env=environment, capture_output=True, text=True)

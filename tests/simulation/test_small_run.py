import json
import subprocess
import sys

import pytest

from tests.support.sites import ROOT

pytestmark = pytest.mark.long


def test_the_model_agrees_on_every_deadline_and_notice_for_two_weeks():
    command = [sys.executable, "-m", "tests.simulation", "12", "14", "1"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    happened = {name for name, times in json.loads(done.stdout).items() if times}
    assert happened >= {
        *("notices", "reminders", "vacations", "pauses", "gifts of time", "outages given back"),
        *("timeouts (claim)", "timeouts (autoplay)", "tasks dropped", "tasks repeated"),
    }

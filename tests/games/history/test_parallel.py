"""`cardpost verify` says of many games what one process would have said."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from common.refusals import Refusal
from tests.support.histories import playout_export, verify

GAME = json.dumps(playout_export("speed"))
FORGED = GAME.replace('"commitment": "', '"commitment": "0', 1)


@pytest.mark.parametrize(
    "lines",
    [
        [*[GAME] * 7, "Sent from my phone", *[GAME] * 13],
        [*[GAME] * 9, FORGED, GAME, GAME[:500]],
        [*[GAME] * 9, GAME[:500]],
    ],
    ids=["whole", "the first of two faults", "cut off"],
)
def test_every_core_gives_the_report_that_one_does(lines):
    text = "\n".join(lines)
    try:
        expected = (0, verify(text))
    except Refusal as fault:
        expected = (1, f"cardpost: {fault}")
    command = [Path(sys.executable).with_name("cardpost"), "verify", "-"]
    done = subprocess.run(command, input=text, capture_output=True, text=True, timeout=120)
    assert (done.returncode, (done.stdout + done.stderr).strip()) == expected

"""The outbox's work, on the test's own thread, since only that sees the test's transaction."""

import asyncio
from unittest.mock import patch

from common.outbox import courier, tries
from config import tasks


def send_due(channel):
    for row, sending in tries.take_due(channel):
        tries.record(channel, row, asyncio.run(tries.send(sending)))


def sweep_outbox(*names):
    """Run the sweep, and send what is due by the channels named."""
    with patch.object(courier, "wake", lambda each: each.name in names and send_due(each)):
        tasks.sweep_outbox.run.__wrapped__()

import asyncio
from contextlib import ExitStack

import pytest

from games.streams import listeners, response


class Counting:
    topic, behind, ended, reads, patience = "topic", False, False, 0, 0.03

    def follow(self, changes):
        return None

    def read(self, changes):
        self.reads += 1
        self.ended = self.reads == 2
        return f"{[change.game_id for change in changes]}"


def test_a_stream_looks_again_unasked_in_case_a_nudge_was_lost(monkeypatch):
    monkeypatch.setattr(response, "KEEP_ALIVE_SECONDS", 0.01)

    async def heard():
        return [chunk async for chunk in response.EventStream(Counting(), "me", None).chunks()]

    assert [chunk for chunk in asyncio.run(heard()) if b"keep-alive" not in chunk] == [
        b"[None]"
    ] * 2
    assert "topic" not in listeners._listeners


@pytest.mark.parametrize(("others", "seconds"), [(0, 30), (599, 30), (9999, 500)])
def test_in_a_crowd_it_looks_less_often_and_holds_its_place_as_long(monkeypatch, others, seconds):
    leases = []
    monkeypatch.setattr(response.Slot, "renew", lambda slot, lease: leases.append(lease) or 0)

    async def first_look():
        with ExitStack() as crowd:
            for _ in range(others):
                crowd.enter_context(listeners.listening("elsewhere"))
            chunks = response.EventStream(Counting(), "me", None).chunks()
            await anext(chunks)
            await chunks.aclose()

    asyncio.run(first_look())
    assert leases[-1] == seconds

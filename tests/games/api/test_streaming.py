import asyncio

from games.api import streaming
from games.services import listeners


class Counting:
    topic, behind, ended, reads, patience = "topic", False, False, 0, 0.03

    def follow(self, changes):
        return None

    def read(self, changes):
        self.reads += 1
        self.ended = self.reads == 2
        return f"{[change.game_id for change in changes]}"


def test_a_stream_looks_again_unasked_in_case_a_nudge_was_lost(monkeypatch):
    monkeypatch.setattr(streaming, "KEEP_ALIVE_SECONDS", 0.01)

    async def heard():
        return [chunk async for chunk in streaming.EventStream(Counting(), "me", None).chunks()]

    assert [chunk for chunk in asyncio.run(heard()) if b"keep-alive" not in chunk] == [
        b"[None]"
    ] * 2
    assert "topic" not in listeners._listeners

"""HTTP with little work for the client, which shares its cores with what it measures."""

import asyncio
from collections.abc import AsyncGenerator
from typing import Any, NamedTuple

import orjson


class Answer(NamedTuple):
    status: int
    headers: dict[str, str]
    body: Any


class Line:
    """One connection. It raises OSError when it is cut, and opens again at the next request."""

    def __init__(self, port: int, token: str = "") -> None:
        self.port, self.token = port, token
        self._ends: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, path: str, body: object = None, key: str = "") -> Answer:
        try:
            reader, status, headers = await self._send(path, body, key)
            content = await reader.readexactly(int(headers.get("content-length", 0)))
        except (OSError, EOFError) as error:
            self.close()
            raise ConnectionError from error
        return Answer(status, headers, orjson.loads(content) if content else None)

    async def get(self, path: str, body: object = None, key: str = "") -> Any:
        answer = await self.ask(path, body, key)
        assert answer.status < 300, answer
        return answer.body

    async def stream(self, path: str) -> AsyncGenerator[tuple[bool, Any], None]:
        """Give each message, and whether it is a game and not an event."""
        try:
            reader, status, _ = await self._send(path, None, "")
            if status not in (200, 204):
                raise ConnectionError(status)
            while status == 200 and (size := int(await reader.readline() or b"0", 16)):
                for message in (await reader.readexactly(size + 2)).split(b"\n\n"):
                    if data := message.partition(b"data: ")[2]:
                        yield message.startswith(b"event: game"), orjson.loads(data)
        except EOFError as error:
            raise ConnectionError from error
        finally:
            self.close()

    def close(self) -> None:
        if self._ends:
            self._ends[1].close()
        self._ends = None

    async def _send(
        self, path: str, body: object, key: str
    ) -> tuple[asyncio.StreamReader, int, dict[str, str]]:
        if self._ends is None or self._ends[0].at_eof():
            self.close()
            self._ends = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._ends
        content = b"" if body is None else orjson.dumps(body)
        head = f"{'POST' if content else 'GET'} /api/v1{path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
        head += f"Authorization: Bearer {self.token}\r\n" if self.token else ""
        head += f"Idempotency-Key: {key}\r\n" if key else ""
        writer.write(f"{head}Content-Length: {len(content)}\r\n\r\n".encode() + content)
        first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        fields = (line.partition(": ") for line in lines)
        return reader, int(first.split()[1]), {name.lower(): value for name, _, value in fields}

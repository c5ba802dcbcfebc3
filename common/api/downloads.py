"""Files of any length."""

import zlib
from collections.abc import Iterable, Iterator

from django.http import StreamingHttpResponse

_CHUNK_BYTES = 256 * 1024


class Download(StreamingHttpResponse):
    """The server's bridge takes it a chunk at a time, as fast as the client reads."""

    def __init__(self, pieces: Iterable[bytes], media_type: str, name: str, gzip: bool) -> None:
        chunks = _gathered(pieces)
        super().__init__(
            _gzipped(chunks) if gzip else chunks,
            content_type="application/gzip" if gzip else media_type,
            headers=attachment(f"{name}.gz" if gzip else name),
        )


def attachment(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"', "Vary": "Accept"}


def _gathered(pieces: Iterable[bytes]) -> Iterator[bytes]:
    chunk = bytearray()
    for piece in pieces:
        chunk += piece
        if len(chunk) >= _CHUNK_BYTES:
            yield bytes(chunk)
            chunk.clear()
    yield bytes(chunk)


def _gzipped(chunks: Iterable[bytes]) -> Iterator[bytes]:
    packer = zlib.compressobj(level=3, wbits=31)
    yield from map(packer.compress, chunks)
    yield packer.flush()

"""The proof of a fair deal: the commitment, the seed and the hash chain."""

import hashlib
import hmac
import json
from collections.abc import Iterable

import orjson

from games.engine.events import Event

# This is RFC 8785 as long as keys are ASCII and there are no floats, which holds for events.
canonical = json.JSONEncoder(sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode


def digest(text: str) -> str:
    """Give the commitment to a secret, or what is kept of a seat's entropy."""
    return hashlib.sha256(text.encode()).hexdigest()


def mix_seed(secret: str, entropy: Iterable[str]) -> str:
    return _keyed(secret, "seed:" + ",".join(entropy))


def chain_hash(secret: str, previous: str, event: Event) -> str:
    # Keyed, because an opponent could try all 52 cards against a plain hash.
    content = orjson.dumps(event.content(), option=orjson.OPT_SORT_KEYS)  # `canonical`, but faster
    return _keyed(secret, previous + content.decode())


def _keyed(secret: str, text: str) -> str:
    return hmac.digest(secret.encode(), text.encode(), "sha256").hex()

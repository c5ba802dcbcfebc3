"""Redis, as the place where several processes keep one count.

With no Redis there is one process, and its own count is the whole. While Redis is away each
process goes by its own count too, so that no request fails or waits for long.
"""

import time
from functools import cache
from typing import Any

import redis
from django.conf import settings

_PATIENCE_SECONDS = 0.25
_REST_SECONDS = 5
_resting_until = 0.0


def run(script: str, key: str, *arguments: float | str) -> Any:
    """Give the answer of a Lua script, or None if there is no Redis to ask."""
    global _resting_until
    if not settings.REDIS_URL or time.monotonic() < _resting_until:
        return None
    try:
        return _loaded(settings.REDIS_URL, script)([f"{settings.CHANNEL}.{key}"], arguments)
    except redis.RedisError:
        _resting_until = time.monotonic() + _REST_SECONDS
        return None


@cache
def _loaded(url: str, script: str) -> Any:
    client = redis.Redis.from_url(
        url, socket_timeout=_PATIENCE_SECONDS, socket_connect_timeout=_PATIENCE_SECONDS
    )
    return client.register_script(script)

"""Redis, apart from its use as Celery's broker. It holds nothing that cannot be lost."""

import time
from functools import cache
from typing import Any

import redis
from django.conf import settings

_SCRIPT_SECONDS = 0.25
_REST_SECONDS = 5

_resting_until = 0.0


@cache
def client() -> redis.Redis:
    return redis.Redis.from_url(settings.REDIS_URL, socket_timeout=5, health_check_interval=5)


def redis_trouble() -> str | None:
    """Say why Redis does not answer, if it does not."""
    try:
        with redis.Redis.from_url(settings.REDIS_URL, socket_timeout=2) as client:
            client.ping()
    except redis.RedisError as error:
        return f"Cannot reach Redis at REDIS_URL: {error}"
    return None


def run_script(script: str, key: str, *arguments: float | str) -> Any:
    """Give the answer of a Lua script, or None if there is no Redis or it is away.

    After a failure it is not asked for a while, so that no request waits for long.
    """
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
        url, socket_timeout=_SCRIPT_SECONDS, socket_connect_timeout=_SCRIPT_SECONDS
    )
    return client.register_script(script)

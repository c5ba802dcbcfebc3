"""Redis, apart from its use as Celery's broker. It holds nothing that cannot be lost."""

import time
from typing import Any

import redis
from django.conf import settings
from redis.connection import parse_url
from redis.exceptions import MasterDownError, ReadOnlyError

from common.once import once

_SCRIPT_SECONDS = 0.25
_REST_SECONDS = 5

_resting_until = 0.0


class Connection(redis.Connection):
    """It lets go of a server that has become a replica, so that the next try finds the primary."""

    def read_response(self, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().read_response(*args, **kwargs)  # type: ignore[no-untyped-call]
        except redis.ResponseError as error:
            if isinstance(error, ReadOnlyError | MasterDownError) or "UNBLOCKED" in str(error):
                self.disconnect()  # type: ignore[no-untyped-call]
                raise redis.ConnectionError(f"It is a replica. {error}") from error
            raise


class SSLConnection(Connection, redis.SSLConnection):
    pass


def options() -> dict[str, Any]:
    """Give what a connection needs from REDIS_URL. Celery's are made from the same."""
    given: dict[str, Any] = parse_url(settings.REDIS_URL)  # type: ignore[no-untyped-call]
    is_secure = given.get("connection_class") is redis.SSLConnection
    return given | {"connection_class": SSLConnection if is_secure else Connection}


@once
def client() -> redis.Redis:
    return _client(5)


def redis_trouble() -> str | None:
    """Say why Redis does not answer, if it does not."""
    try:
        with _client(2) as client:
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


@once
def _loaded(url: str, script: str) -> Any:
    return _client(_SCRIPT_SECONDS).register_script(script)


def _client(seconds: float) -> redis.Redis:
    return redis.Redis.from_pool(redis.ConnectionPool(**options(), socket_timeout=seconds))

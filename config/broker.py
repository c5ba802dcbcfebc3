"""Celery's transport for Redis, changed to outlast a failover and to verify TLS."""

import time
from typing import Any

import redis
from kombu.transport import redis as kombu_redis

from common import redis_client

_SILENCE_SECONDS = 5  # Redis answers a worker's wait for a task within one


class Channel(kombu_redis.Channel):
    _asked_at = 0.0
    _in_poll: Any  # the connection that waits for a task, if one does

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        self._options = redis_client.options()
        self.connection_class = self._options.pop("connection_class")
        super().__init__(*args, **kwargs)

    def _connparams(self, asynchronous: bool = False) -> dict[str, Any]:
        """kombu's own reading of a URL leaves TLS unverified, and fails on other options."""
        return dict(super()._connparams(asynchronous)) | self._options  # type: ignore[misc]

    def _brpop_start(self, timeout: float | None = None) -> None:
        self._asked_at = time.monotonic()
        super()._brpop_start(timeout)  # type: ignore[misc]

    def check_answered(self) -> None:
        """The worker waits on its socket with no limit, and a dropped route sends no reset."""
        if self._in_poll and time.monotonic() - self._asked_at > _SILENCE_SECONDS:
            asked, self._in_poll = self._in_poll, None  # or closing would wait for the answer too
            asked.disconnect()
            raise redis.TimeoutError(f"Redis has been silent for {_SILENCE_SECONDS} seconds.")


class Transport(kombu_redis.Transport):
    Channel = Channel
    channels: list[Any]

    def register_with_event_loop(self, connection: Any, loop: Any) -> None:
        super().register_with_event_loop(connection, loop)
        loop.call_repeatedly(1, self._check_channels)

    def _check_channels(self) -> None:
        for channel in self.channels:
            channel.check_answered()

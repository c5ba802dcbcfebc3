"""Prometheus metrics of how far behind the whole site is."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from django.db import DatabaseError, InterfaceError, connection
from django.db.models import Min, QuerySet
from django.utils import timezone
from prometheus_client import REGISTRY, disable_created_metrics, start_http_server
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from common import redis_client
from common.redis_client import redis_trouble
from common.tasks import QUEUES
from config.tasks import CHANNELS
from games.log.models import Pulse
from games.models import Game
from games.notices.models import Notice


def offer(host: str, port: int) -> None:
    """Serve them on a port of their own, so that no proxy in front of the site can show them."""
    disable_created_metrics()  # type: ignore[no-untyped-call]
    REGISTRY.register(Backlog())
    start_http_server(port, host)


class Backlog(Collector):
    def collect(self) -> list[GaugeMetricFamily]:
        try:
            found = list(_backlog())
        except (DatabaseError, InterfaceError):
            found = []
        finally:
            connection.close()  # each scrape has a new thread
        return [
            *found,
            _tasks_waiting(),
            GaugeMetricFamily("cardpost_database_up", "1 if it answers.", bool(found)),
            GaugeMetricFamily("cardpost_redis_up", "1 if it answers.", not redis_trouble()),
        ]


def _tasks_waiting() -> GaugeMetricFamily:
    """Nothing else shows that the bots have no worker, since a game is put off while it waits."""
    waiting = GaugeMetricFamily(
        "cardpost_tasks_waiting", "Those that no worker has taken.", labels=["worker_queue"]
    )
    for queue in QUEUES:
        length = redis_client.run_script('return redis.call("LLEN", KEYS[1])', queue)
        if length is not None:
            waiting.add_metric([queue], length)
    return waiting


def _backlog() -> Iterator[GaugeMetricFamily]:
    yield GaugeMetricFamily(
        "cardpost_sweep_age_seconds",
        "Since the sweep last saw the site well.",
        _overdue(Pulse.objects.all(), "well_at"),
    )
    yield GaugeMetricFamily(
        "cardpost_sweep_lag_seconds",
        "How long the most overdue game has waited.",
        _overdue(Game.objects.all(), "wake_at"),
    )
    age = GaugeMetricFamily(
        "cardpost_outbox_age_seconds", "How long the most overdue has waited.", labels=["queue"]
    )
    retrying = GaugeMetricFamily(
        "cardpost_outbox_retrying", "Those that failed, and will be tried again.", labels=["queue"]
    )
    age.add_metric(["notices"], _overdue(Notice.objects.all(), "due_at"))
    for channel in CHANNELS:
        name, queue = channel.name, channel.rows()
        age.add_metric([name], _overdue(queue, "due_at"))
        retrying.add_metric([name], queue.filter(due_at__isnull=False).exclude(error="").count())
    yield from (age, retrying)


def _overdue(rows: QuerySet[Any], column: str) -> float:
    first: datetime | None = rows.aggregate(first=Min(column))["first"]
    return max((timezone.now() - first).total_seconds(), 0) if first else 0

"""Prometheus metrics: what this process has done, and how far behind the whole site is."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from django.db import DatabaseError, InterfaceError, connection
from django.db.models import Min, QuerySet
from django.utils import timezone
from prometheus_client import (
    REGISTRY,
    Counter,
    Gauge,
    Histogram,
    disable_created_metrics,
    start_http_server,
)
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from accounts.models import Call, Delivery, Notice
from accounts.notices.kinds import CHANNELS
from games.models import Game, Pulse
from games.services.nudges import redis_trouble

MOVES = Counter("cardpost_moves", "Moves committed.", ["game", "by"])
ANSWERS = Counter("cardpost_responses", "Responses, by their status.", ["status"])
LATENCY = Histogram(
    "cardpost_request_seconds",
    "From a request's arrival until its answer begins.",
    ["method", "route"],
    buckets=(0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
OPEN_STREAMS = Gauge("cardpost_open_streams", "Streams open in this process.")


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
            GaugeMetricFamily("cardpost_database_up", "1 if it answers.", bool(found)),
            GaugeMetricFamily("cardpost_redis_up", "1 if it answers.", not redis_trouble()),
        ]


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
    deliveries = {channel: Delivery.objects.filter(channel=channel) for channel in CHANNELS}
    queues: dict[str, QuerySet[Any]] = {**deliveries, "webhooks": Call.objects.all()}
    for name, queue in queues.items():
        age.add_metric([name], _overdue(queue, "due_at"))
        retrying.add_metric([name], queue.filter(due_at__isnull=False).exclude(error="").count())
    yield from (age, retrying)


def _overdue(rows: QuerySet[Any], column: str) -> float:
    first: datetime | None = rows.aggregate(first=Min(column))["first"]
    return max((timezone.now() - first).total_seconds(), 0) if first else 0

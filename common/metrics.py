"""Prometheus metrics of what this process has done."""

from prometheus_client import Counter, Gauge, Histogram

MOVES = Counter("cardpost_moves", "Moves committed.", ["game", "by"])
ANSWERS = Counter("cardpost_responses", "Responses, by their status.", ["status"])
LATENCY = Histogram(
    "cardpost_request_seconds",
    "From a request's arrival until its answer begins.",
    ["method", "route"],
    buckets=(0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
OPEN_STREAMS = Gauge("cardpost_open_streams", "Streams open in this process.")

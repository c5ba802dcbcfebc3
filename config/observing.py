"""Each request gets an id, a line in the log and a place in the metrics."""

import logging
import re
import secrets
import time
from typing import Any

from django.http import HttpRequest, HttpResponse

from common import metrics
from config.logs import request_id
from config.middleware import PROBES, Handler

logger = logging.getLogger(__name__)

ARRIVED = "cardpost.arrived"  # from the bridge, so that the wait for a thread counts too
_FIT_TO_LOG = re.compile(r"[\w.:=-]{8,64}", re.ASCII)


def observe(handle: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        arrived = request.META.get(ARRIVED) or time.perf_counter()
        given = request.META.get("HTTP_X_REQUEST_ID", "")
        name = given if _FIT_TO_LOG.fullmatch(given) else secrets.token_hex(8)
        before = request_id.set(name)
        try:
            response = handle(request)
            response["X-Request-ID"] = name
            if request.path_info not in PROBES:
                _record(request, response.status_code, time.perf_counter() - arrived)
            return response
        finally:
            request_id.reset(before)

    return middleware


def _record(request: HttpRequest, status: int, seconds: float) -> None:
    """By its route, never its path or query: links from mails and invitations are secrets."""
    match = request.resolver_match
    route = f"/{match.route}" if match else "other"
    metrics.LATENCY.labels(request.method, route).observe(seconds)
    metrics.ANSWERS.labels(status).inc()
    user: Any = vars(request).get("caller")
    fields = {
        "method": request.method,
        "route": route,
        "id": match.kwargs.get("id") if match else None,
        "user": user.pk if user else None,
        "status": status,
        "ms": round(seconds * 1000, 1),
    }
    logger.info("%s %s %s", request.method, route, status, extra={"fields": fields})

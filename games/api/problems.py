"""Every error, as an RFC 9457 problem with a stable code."""

import logging
import sys
from collections.abc import Iterator
from typing import Any

from django.core.exceptions import DisallowedHost, TooManyFieldsSent
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, JsonResponse
from rest_framework import exceptions

from accounts.errors import AccountError, Throttled
from games.api.codes import STATUS
from games.engine.rules import Refusal

logger = logging.getLogger(__name__)

_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "5"}}
_BAD_TOKEN = {"WWW-Authenticate": 'Bearer error="invalid_token"'}  # on which OAuth clients refresh


def problem(code: str, detail: str, **more: Any) -> JsonResponse:
    status = STATUS[code]
    body = {"type": "about:blank", "title": status.phrase, "status": status, "code": code}
    headers = _BAD_TOKEN if code == "bad_token" else _HEADERS.get(status)
    return JsonResponse(
        {**body, "detail": detail, **more},
        status=status.value,
        content_type="application/problem+json",
        headers=headers,
    )


def handle_exception(error: Exception, context: Any) -> JsonResponse | None:
    match error:
        case Throttled():
            response = problem(error.code, error.detail)
            response["Retry-After"] = error.seconds
            return response
        case Refusal() | AccountError():
            return problem(error.code, error.detail)
        case exceptions.ValidationError():
            errors = [{"field": field, "detail": text} for field, text in _flat(error.detail, "")]
            said = (": ".join(filter(None, each.values())) for each in errors[:3])
            return problem("invalid", " ".join(said), errors=errors)
        case TooManyFieldsSent():
            return problem("invalid", "The query has more than 1,000 fields.")
    return _unavailable(error)


def bad_request(request: HttpRequest, exception: Exception) -> JsonResponse:
    if isinstance(exception, DisallowedHost):
        return problem("bad_request", "This site has another address: see CARDPOST_PUBLIC_URL.")
    return _unavailable(exception) or problem("bad_request", "The request could not be read.")


def not_found() -> JsonResponse:
    return problem(
        "not_found", "There is no such route, or the id in it is not one. See /api/v1/openapi.json."
    )


def server_error(request: HttpRequest) -> JsonResponse:
    fault = problem("server_error", "Something went wrong on the server.")
    return _unavailable(sys.exception()) or fault


def _unavailable(error: BaseException | None) -> JsonResponse | None:
    """Find the database's absence, or a full disk, under whatever error it has led to."""
    while error and not isinstance(error, OperationalError | InterfaceError):
        error = error.__context__
    if error is None:
        return None
    logger.warning("The database is unavailable: %s", error)
    return problem("unavailable", "The database is unavailable. Try again shortly.")


def _flat(detail: Any, field: str) -> Iterator[tuple[str, str]]:
    """Walk DRF's nested errors, giving each with a path such as `opponents.0.bot`."""
    if isinstance(detail, str):
        yield field, detail
        return
    for key, inner in detail.items() if isinstance(detail, dict) else enumerate(detail):
        here = key == "non_field_errors" or (isinstance(detail, list) and isinstance(inner, str))
        yield from _flat(inner, field if here else f"{field}.{key}".lstrip("."))

"""Every error, as an RFC 9457 problem with a stable code."""

import logging
from collections.abc import Iterator
from http import HTTPStatus
from typing import Any

from django.core.exceptions import DisallowedHost, TooManyFieldsSent
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, JsonResponse
from rest_framework import exceptions

from accounts.errors import AccountError, Throttled
from games.engine.rules import Refusal

logger = logging.getLogger(__name__)

CODES = {
    400: ("bad_request", "malformed_json"),
    401: ("not_authenticated", "bad_token", "bad_credentials"),
    403: (
        "csrf_failed",
        "missing_scope",
        "not_seated",
        "not_creator",
        "blocked",
        "invitation_needed",
        "wrong_password",
    ),
    404: ("not_found",),
    405: ("method_not_allowed",),
    408: ("too_slow",),
    409: (
        "already_seated",
        "already_signed_in",
        "already_started",
        "cannot_claim",
        "cannot_draw",
        "cannot_extend",
        "cannot_pause",
        "cannot_rematch",
        "cannot_undo",
        "chat_full",
        "game_over",
        "left_game",
        "no_free_seat",
        "no_vacation_days",
        "not_imported",
        "not_paused",
        "not_started",
        "not_your_turn",
        "on_vacation",
        "stale",
        "too_many_blocks",
        "too_many_devices",
        "too_many_games",
        "too_many_offers",
        "too_many_tokens",
        "username_taken",
    ),
    413: ("too_large",),
    422: (
        "invalid",
        "illegal_move",
        "reveals_cards",
        "unknown_user",
        "idempotency_key_reused",
        "bad_link",
        "bad_file",
        "newer_format",
        "not_finished",
        "not_verified",
    ),
    429: ("rate_limited",),
    500: ("server_error",),
    503: ("unavailable",),
}
STATUS = {code: HTTPStatus(status) for status, codes in CODES.items() for code in codes}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "5"}}


def problem(code: str, detail: str, **more: Any) -> JsonResponse:
    status = STATUS[code]
    body = {"type": "about:blank", "title": status.phrase, "status": status, "code": code}
    return JsonResponse(
        {**body, "detail": detail, **more},
        status=status.value,
        content_type="application/problem+json",
        headers=_HEADERS.get(status),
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
        case OperationalError() | InterfaceError():
            logger.error("The database is unavailable: %s", error)
            return problem("unavailable", "The database is unavailable. Try again shortly.")
    return None


def bad_request(request: HttpRequest, exception: Exception) -> JsonResponse:
    if isinstance(exception, DisallowedHost):
        return problem("bad_request", "This site has another address: see CARDPOST_PUBLIC_URL.")
    return problem("bad_request", "The request could not be read.")


def not_found() -> JsonResponse:
    return problem(
        "not_found", "There is no such route, or the id in it is not one. See /api/v1/openapi.json."
    )


def server_error(request: HttpRequest) -> JsonResponse:
    return problem("server_error", "Something went wrong on the server.")


def _flat(detail: Any, field: str) -> Iterator[tuple[str, str]]:
    """Walk DRF's nested errors, giving each with a path such as `opponents.0.bot`."""
    if isinstance(detail, str):
        yield field, detail
        return
    for key, inner in detail.items() if isinstance(detail, dict) else enumerate(detail):
        here = key == "non_field_errors" or (isinstance(detail, list) and isinstance(inner, str))
        yield from _flat(inner, field if here else f"{field}.{key}".lstrip("."))

"""Who is asking: the bearer of a token, or a browser with a session."""

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest
from rest_framework.authentication import BaseAuthentication, SessionAuthentication
from rest_framework.exceptions import PermissionDenied
from rest_framework.request import Request

from accounts import tokens
from accounts.models import Token, User
from games.engine.rules import Refusal


class Grant(NamedTuple):
    scopes: Collection[str]
    still_holds: Callable[[], bool]  # for streams, which outlast a sign-out


class BearerToken(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, Grant] | None:
        match request.META.get("HTTP_AUTHORIZATION", "").split():
            case []:
                return None
            case [scheme, text] if scheme.lower() == "bearer":
                if not (token := tokens.find(text)):
                    raise Refusal("bad_token", "That token is unknown, or has been revoked.")
                return token.user, Grant(token.scopes, partial(_is_kept, token.pk))
        raise Refusal("bad_token", 'The header must read "Authorization: Bearer TOKEN".')


class BrowserSession(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, Grant] | None:
        user = auth.get_user(request._request)
        if not isinstance(user, User):
            return None
        check_csrf(request)
        return user, Grant(tokens.SCOPES, partial(_is_signed_in, request.session.session_key))


def check_csrf(request: Request) -> None:
    try:
        # Django's own request: DRF's would parse the body, which may be a file.
        SessionAuthentication().enforce_csrf(request._request)  # type: ignore[arg-type]
    except PermissionDenied as denial:
        raise Refusal("csrf_failed", f"Reload the page, and try again. {denial.detail}") from None


def _is_kept(token_id: str) -> bool:
    return Token.objects.filter(pk=token_id).exists()


def _is_signed_in(session_key: str | None) -> bool:
    """Ask as a new request would, since a change of password ends a session too."""
    request = HttpRequest()
    request.session = SessionStore(session_key)
    return auth.get_user(request).is_authenticated

"""Who is asking. Each way gives the user, and the scopes that the request has."""

from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from accounts import tokens
from accounts.models import User
from games.engine.rules import Refusal


class BearerToken(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, list[str]] | None:
        match request.META.get("HTTP_AUTHORIZATION", "").split():
            case []:
                return None
            case [scheme, text] if scheme.lower() == "bearer":
                if token := tokens.find(text):
                    return token.user, token.scopes
                raise Refusal("bad_token", "That token is unknown, or has been revoked.")
        raise Refusal("bad_token", 'The header must read "Authorization: Bearer TOKEN".')

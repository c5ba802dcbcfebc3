"""What each route needs of its caller."""

from collections.abc import Mapping
from typing import NamedTuple

from rest_framework.request import Request
from rest_framework.views import APIView

from accounts.models import User
from games.api.authentication import Grant
from games.engine.rules import Refusal


class Needs(NamedTuple):
    scope: str | None  # of a token, if one is sent
    sign_in: bool = True


NOTHING = Needs(None, sign_in=False)


class Route(APIView):
    needs: Mapping[str, Needs]  # by method; one that is left out is not allowed

    def check_permissions(self, request: Request) -> None:
        needs = self.needs.get("GET" if request.method == "HEAD" else str(request.method))
        if needs is None:
            raise Refusal("method_not_allowed", f"This route takes only {', '.join(self.needs)}.")
        if self.grant is None and needs.sign_in:
            raise Refusal(
                "not_authenticated",
                'Send "Authorization: Bearer TOKEN". POST /api/v1/tokens gives a token.',
            )
        if self.grant and needs.scope and needs.scope not in self.grant.scopes:
            raise Refusal("missing_scope", f'This needs a token with the scope "{needs.scope}".')

    @property
    def allowed_methods(self) -> list[str]:
        return list(self.needs)

    @property
    def grant(self) -> Grant | None:
        return self.request.auth if isinstance(self.request.auth, Grant) else None

    @property
    def caller(self) -> User | None:
        user = self.request.user
        return user if isinstance(user, User) else None

    @property
    def place(self) -> str:
        """Give the caller's network address. uvicorn takes a proxy's word only from loopback."""
        return str(self.request.META.get("REMOTE_ADDR", ""))

    @property
    def user(self) -> User:
        """Give the caller of a method that needs a sign-in."""
        assert self.caller
        return self.caller

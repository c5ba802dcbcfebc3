"""What each route needs of its caller, and what all routes do alike."""

from collections.abc import Mapping
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponseNotModified
from django.utils.cache import set_response_etag
from django.utils.http import parse_etags
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import User
from games.api.authentication import Grant, check_csrf
from games.api.limits import allowances
from games.api.limits.allowances import COSTLY, GENERAL, PLAY, Allowance
from games.engine.rules import Refusal


class Needs(NamedTuple):
    scope: str | None  # of a token, if one is sent
    sign_in: bool = True
    allowance: Allowance = GENERAL
    acts: bool = False  # it is a GET, and yet changes something


NOTHING = Needs(None, sign_in=False)
PROVING = Needs(None, sign_in=False, allowance=COSTLY)  # it may hash a password
WATCHING = Needs("read", sign_in=False, allowance=PLAY)


class Route(APIView):
    needs: Mapping[str, Needs]  # by method; one that is left out is not allowed

    def check_permissions(self, request: Request) -> None:
        vars(request._request)["caller"] = self.caller  # for the log
        needs = self.needs.get("GET" if request.method == "HEAD" else str(request.method))
        if needs is None or (needs.acts and request.method == "HEAD"):
            raise Refusal("method_not_allowed", f"This route takes only {', '.join(self.needs)}.")
        if self.grant is None and needs.sign_in:
            raise Refusal(
                "not_authenticated",
                'Send "Authorization: Bearer TOKEN". POST /api/v1/tokens gives a token.',
            )
        if needs.acts and self.by_session:
            check_csrf(request, even_if_safe=True)
        if self.grant and needs.scope and needs.scope not in self.grant.scopes:
            raise Refusal("missing_scope", f'This needs a token with the scope "{needs.scope}".')
        self.headers |= allowances.spend(needs.allowance, self.who)

    def finalize_response(self, request: Request, response: Any, *args: Any, **kwargs: Any) -> Any:
        """Tag what is read, and send no body to a poller who has it."""
        response = super().finalize_response(request, response, *args, **kwargs)
        if request.method not in ("GET", "HEAD") or not isinstance(response, Response):
            return response
        set_response_etag(response.render())
        held = {
            tag.removeprefix("W/") for tag in parse_etags(request.headers.get("If-None-Match", ""))
        }
        if held & {response["ETag"], "*"}:
            return HttpResponseNotModified(headers={**self.headers, "ETag": response["ETag"]})
        return response

    @property
    def allowed_methods(self) -> list[str]:
        return list(self.needs)

    @property
    def grant(self) -> Grant | None:
        return self.request.auth if isinstance(self.request.auth, Grant) else None

    @property
    def by_session(self) -> bool:
        return bool(self.grant and self.grant.is_session)

    @property
    def app_id(self) -> int | None:
        return self.grant.app_id if self.grant else None

    @property
    def caller(self) -> User | None:
        user = self.request.user
        return user if isinstance(user, User) else None

    @property
    def place(self) -> str:
        return place_of(self.request)

    @property
    def who(self) -> str:
        """Give what the caller's limits are counted by."""
        return self.caller.pk if self.caller else self.place

    @property
    def user(self) -> User:
        """Give the caller of a method that needs a sign-in."""
        assert self.caller
        return self.caller


def place_of(request: HttpRequest) -> str:
    """Give a request's network address. With IPv6, one household has a whole /64."""
    place = str(request.META.get("REMOTE_ADDR", ""))
    with suppress(ValueError):
        address = IPv6Address(place)
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return place

"""Signing a browser in. These need a CSRF token even from a stranger, lest a page do it unasked."""

from django.contrib import auth
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import credentials, guests
from accounts.models import User
from games.api.access import NOTHING, PROVING, Route
from games.api.authentication import check_csrf
from games.api.people import inputs, outputs, shapes
from games.engine.rules import Refusal
from games.services import admission
from games.services.nudges import nudge_access


class Guests(Route):
    needs = {"POST": NOTHING}

    @extend_schema("create_guest", request=inputs.NewGuest, responses={201: shapes.Account})
    def post(self, request: Request) -> Response:
        """Become a guest, in this browser."""
        check_csrf(request)
        if self.caller:
            raise Refusal("already_signed_in", f"You are already here as {self.caller.name}.")
        body = inputs.NewGuest.body(request)
        with admission.newcomer(body.pop("invitation", ""), self.place):
            return _sign_in(request, guests.admit(**body))


class Session(Route):
    needs = {"POST": PROVING, "DELETE": NOTHING}

    @extend_schema("sign_in", request=inputs.SignIn, responses={201: shapes.Account})
    def post(self, request: Request) -> Response:
        """Sign this browser in, by a password or by the code in a guest's return link."""
        check_csrf(request)
        body = inputs.SignIn.body(request)
        if code := body.get("return_code"):
            return _sign_in(request, guests.recognise(code))
        return _sign_in(request, credentials.check(**body, place=self.place))

    @extend_schema("sign_out", responses={204: None})
    def delete(self, request: Request) -> Response:
        """Sign this browser out."""
        who = self.who
        auth.logout(request._request)
        nudge_access(who)
        return Response(status=204)


def _sign_in(request: Request, user: User) -> Response:
    auth.login(request._request, user)
    return Response(outputs.account(user, request), 201)

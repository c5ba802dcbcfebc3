"""Passwords, and the address through which one is reset."""

from django.contrib import auth
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import addresses, credentials
from games.api.access import NOTHING, Needs, Route
from games.api.fields import Strict
from games.api.people import inputs, outputs, shapes


class MyPassword(Route):
    needs = {"PUT": Needs("account")}

    @extend_schema("change_password", request=inputs.PasswordChange, responses={204: None})
    def put(self, request: Request) -> Response:
        """Change my password. My other browsers are signed out; my tokens stay."""
        credentials.change(self.user, **inputs.PasswordChange.body(request), place=self.place)
        if "Authorization" not in request.headers:
            auth.update_session_auth_hash(request._request, self.user)
        return Response(status=204)


class Resets(Route):
    needs = {"POST": NOTHING}

    @extend_schema("ask_for_reset", request=inputs.ResetRequest, responses={202: None})
    def post(self, request: Request) -> Response:
        """Mail a reset link, if the account has a confirmed address. The answer does not say."""
        credentials.ask_for_reset(**inputs.ResetRequest.body(request))
        return Response(status=202)


class Password(Route):
    needs = {"POST": NOTHING}

    @extend_schema("reset_password", request=inputs.Reset, responses=shapes.Account)
    def post(self, request: Request) -> Response:
        """Set a password by a reset link. The account's sessions, tokens and devices all end."""
        return Response(outputs.account(credentials.reset(**inputs.Reset.body(request)), request))


class MyConfirmation(Route):
    needs = {"POST": Needs("account")}

    @extend_schema("resend_confirmation", request=None, responses={202: None})
    def post(self, request: Request) -> Response:
        """Mail the link that confirms my address again."""
        addresses.ask_to_confirm(self.user, **Strict.body(request))
        return Response(status=202)


class Confirmations(Route):
    needs = {"POST": NOTHING}

    @extend_schema("confirm_address", request=inputs.LinkCode, responses={204: None})
    def post(self, request: Request) -> Response:
        """Confirm an address, as opening its link does."""
        addresses.confirm(**inputs.LinkCode.body(request))
        return Response(status=204)

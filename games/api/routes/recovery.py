"""Passwords, and the address through which one is reset."""

from django.contrib import auth
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import addresses, credentials
from games.api.access import NOTHING, Needs, Route
from games.api.fields import Strict
from games.api.limits.allowances import COSTLY
from games.api.people import inputs, outputs, shapes
from games.services.nudges import nudge_access


class MyPassword(Route):
    needs = {"PUT": Needs("account", allowance=COSTLY)}

    @extend_schema("change_password", request=inputs.PasswordChange, responses={204: None})
    def put(self, request: Request) -> Response:
        """Change my password. My other browsers are signed out; my tokens stay."""
        credentials.change(self.user, **inputs.PasswordChange.body(request), place=self.place)
        if self.by_session:
            auth.update_session_auth_hash(request._request, self.user)
        nudge_access(self.user.pk)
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
        """Set a password by a reset link. Sessions, tokens, apps' access and devices all end."""
        user = credentials.reset(**inputs.Reset.body(request))
        nudge_access(user.pk)
        return Response(outputs.account(user, request))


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
        """Confirm an address, as the button on its link's page does."""
        addresses.confirm(**inputs.LinkCode.body(request))
        return Response(status=204)

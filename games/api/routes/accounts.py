from django.contrib import auth
from django.db import transaction
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import credentials, users
from games.api.access import PROVING, Needs, Route
from games.api.people import inputs, outputs, shapes
from games.engine.rules import Refusal
from games.services import admission, bot_accounts
from games.services.leaving import delete_account
from games.services.nudges import nudge_access


class Accounts(Route):
    needs = {"POST": PROVING}

    @extend_schema("create_account", request=inputs.NewAccount, responses={201: shapes.Account})
    def post(self, request: Request) -> Response:
        """Sign up. A guest who does so keeps her games, and stays signed in."""
        body = inputs.NewAccount.body(request)
        invitation, is_bot = body.pop("invitation", ""), body.pop("bot", False)
        if self.caller and self.caller.is_guest:
            user = users.sign_up(**body, guest=self.caller)
            auth.update_session_auth_hash(request._request, user)
            nudge_access(user.pk)
        else:
            with admission.newcomer(invitation, self.place):
                user = users.sign_up(**body)
        if is_bot:
            bot_accounts.mark(user, True)
        return Response(outputs.account(user, request), 201)


class Me(Route):
    needs = {"GET": Needs("read"), "PATCH": Needs("account"), "DELETE": Needs("account")}

    @extend_schema("get_me", responses=shapes.Account)
    def get(self, request: Request) -> Response:
        """Get my account."""
        return Response(outputs.account(self.user, request))

    @extend_schema("update_me", request=inputs.AccountChange, responses=shapes.Account)
    def patch(self, request: Request) -> Response:
        """Change my name, my address or whether I am a bot. A new address is then confirmed."""
        assert self.grant
        body = inputs.AccountChange.body(request)
        if password := body.pop("password", None):
            credentials.confirm(self.user, password, self.place)
        elif "email" in body and not self.grant.is_whole:
            raise Refusal(
                "password_needed",
                'An address can reset the password, so this token must send "password" with it.',
            )
        with transaction.atomic():
            if "bot" in body:
                bot_accounts.mark(self.user, body.pop("bot"))
            users.update(self.user, **body)
        return Response(outputs.account(self.user, request))

    @extend_schema("delete_me", responses={204: None})
    def delete(self, request: Request) -> Response:
        """Resign my games and erase my account. Opponents keep their histories."""
        user_id = self.user.pk
        delete_account(self.user)
        nudge_access(user_id)
        return Response(status=204)

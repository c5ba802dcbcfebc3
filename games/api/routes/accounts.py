from django.contrib import auth
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import credentials, tokens, users
from games.api.access import NOTHING, Needs, Route
from games.api.outputs import page
from games.api.people import inputs, outputs, shapes
from games.api.shapes import page_of
from games.services import admission
from games.services.leaving import delete_account


class Accounts(Route):
    needs = {"POST": NOTHING}

    @extend_schema("create_account", request=inputs.NewAccount, responses={201: shapes.Account})
    def post(self, request: Request) -> Response:
        """Sign up. A guest who does so keeps her games, and stays signed in."""
        guest = self.caller if self.caller and self.caller.is_guest else None
        body = inputs.NewAccount.body(request)
        invitation = body.pop("invitation", "")
        if not guest:
            admission.check(invitation)
        user = users.sign_up(**body, guest=guest)
        if guest:
            auth.update_session_auth_hash(request._request, user)
        return Response(outputs.account(user, request), 201)


class Me(Route):
    needs = {"GET": Needs("read"), "PATCH": Needs("account"), "DELETE": Needs("account")}

    @extend_schema("get_me", responses=shapes.Account)
    def get(self, request: Request) -> Response:
        """Get my account."""
        return Response(outputs.account(self.user, request))

    @extend_schema("update_me", request=inputs.AccountChange, responses=shapes.Account)
    def patch(self, request: Request) -> Response:
        """Change my username, or as a guest my name, or my address, which is then confirmed."""
        users.update(self.user, **inputs.AccountChange.body(request))
        return Response(outputs.account(self.user, request))

    @extend_schema("delete_me", responses={204: None})
    def delete(self, request: Request) -> Response:
        """Resign my games and erase my account. Opponents keep their histories."""
        delete_account(self.user)
        return Response(status=204)


class Tokens(Route):
    needs = {"GET": Needs("account"), "POST": NOTHING}

    @extend_schema("list_tokens", responses=page_of(shapes.Token))
    def get(self, request: Request) -> Response:
        """List my tokens, without their secrets."""
        mine = self.user.tokens.order_by("-created_at")
        return Response(page([outputs.token(token) for token in mine], request))

    @extend_schema("create_token", request=inputs.NewToken, responses={201: shapes.IssuedToken})
    def post(self, request: Request) -> Response:
        """Exchange a password for a token. It has every scope unless you name some."""
        body = inputs.NewToken.body(request)
        user = credentials.check(body.pop("username"), body.pop("password"), self.place)
        token, text = tokens.issue(user, **body)
        return Response({"token": text, **outputs.token(token)}, 201)


class OneToken(Route):
    needs = {"DELETE": Needs("account")}

    @extend_schema("revoke_token", responses={204: None})
    def delete(self, request: Request, id: str) -> Response:
        """Revoke a token."""
        tokens.revoke(self.user, id)
        return Response(status=204)

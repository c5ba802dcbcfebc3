from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import credentials, tokens
from games.api.access import PROVING, Needs, Route
from games.api.outputs import page
from games.api.programs import inputs, outputs, shapes
from games.api.shapes import page_of
from games.engine.rules import Refusal
from games.services.nudges import nudge_access


class Tokens(Route):
    needs = {"GET": Needs("account"), "POST": PROVING}

    @extend_schema("list_tokens", responses=page_of(shapes.Token))
    def get(self, request: Request) -> Response:
        """List my tokens, without their secrets."""
        mine = self.user.tokens.order_by("-created_at")
        return Response(page([outputs.token(token) for token in mine], request))

    @extend_schema("create_token", request=inputs.NewToken, responses={201: shapes.IssuedToken})
    def post(self, request: Request) -> Response:
        """Exchange a password for a token. It has every scope unless you name some."""
        body = inputs.NewToken.body(request)
        if "password" in body:
            user = credentials.check(body.pop("username"), body.pop("password"), self.place)
        elif self.by_session:
            user = self.user
        elif self.grant:
            raise Refusal(
                "password_needed", 'A token cannot make another. Send "username" and "password".'
            )
        else:
            raise Refusal("invalid", 'Give "username" and "password".')
        token, text = tokens.issue(user, **body)
        return Response({"token": text, **outputs.token(token)}, 201)


class OneToken(Route):
    needs = {"DELETE": Needs("account")}

    @extend_schema("revoke_token", responses={204: None})
    def delete(self, request: Request, id: str) -> Response:
        """Revoke a token. Its open streams end."""
        tokens.revoke(self.user, id)
        nudge_access(self.user.pk)
        return Response(status=204)

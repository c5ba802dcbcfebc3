from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.oauth import grants, registry
from games.api.access import Needs, Route
from games.api.fields import Strict
from games.api.limits.allowances import COSTLY
from games.api.outputs import page
from games.api.programs import inputs, outputs, shapes
from games.api.shapes import page_of
from games.services.nudges import nudge_access


class Apps(Route):
    needs = {"GET": Needs("account"), "POST": Needs("account", allowance=COSTLY)}

    @extend_schema("list_apps", responses=page_of(shapes.App))
    def get(self, request: Request) -> Response:
        """List the OAuth apps that I have registered."""
        return Response(page([outputs.app(app) for app in registry.of(self.user)], request))

    @extend_schema("register_app", request=inputs.NewApp, responses={201: shapes.IssuedApp})
    def post(self, request: Request) -> Response:
        """Register an OAuth app, which players can then let act for them."""
        app, secret = registry.register(self.user, **inputs.NewApp.body(request))
        return Response(outputs.app(app) | {"client_secret": secret}, 201)


class OneApp(Route):
    needs = {"PATCH": Needs("account"), "DELETE": Needs("account")}

    @extend_schema("update_app", request=inputs.AppChange, responses=shapes.App)
    def patch(self, request: Request, id: str) -> Response:
        """Change an app's name or its redirect URIs. Its players stay signed in."""
        app = registry.find(self.user, id)
        registry.update(app, **inputs.AppChange.body(request))
        return Response(outputs.app(app))

    @extend_schema("delete_app", responses={204: None})
    def delete(self, request: Request, id: str) -> Response:
        """Delete an app, and every token that it was given."""
        app = registry.find(self.user, id)
        players = grants.users_of(app)
        app.delete()
        nudge_access(*players)
        return Response(status=204)


class AppSecret(Route):
    needs = {"POST": Needs("account", allowance=COSTLY)}

    @extend_schema("replace_app_secret", request=None, responses=shapes.IssuedApp)
    def post(self, request: Request, id: str) -> Response:
        """Give a confidential app a new secret. The old one ends at once."""
        app = registry.find(self.user, id)
        secret = registry.replace_secret(app, **Strict.body(request))
        return Response(outputs.app(app) | {"client_secret": secret})


class Authorizations(Route):
    needs = {"GET": Needs("account")}

    @extend_schema("list_authorizations", responses=page_of(shapes.Authorization))
    def get(self, request: Request) -> Response:
        """List the apps that I have let act for me."""
        given = grants.given_by(self.user)
        return Response(page([outputs.authorization(each) for each in given], request))


class OneAuthorization(Route):
    needs = {"DELETE": Needs("account")}

    @extend_schema("revoke_authorization", responses={204: None})
    def delete(self, request: Request, id: str) -> Response:
        """End an app's access on every device, and its open streams."""
        grants.withdraw(self.user, id)
        nudge_access(self.user.pk)
        return Response(status=204)

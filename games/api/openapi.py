"""What every operation in the OpenAPI document has in common."""

from typing import Any

from django.conf import settings
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.openapi import AutoSchema


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = "games.api.authentication.BearerToken"
    name = "token"

    def get_security_definition(self, auto_schema: AutoSchema) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


class SessionScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = "games.api.authentication.BrowserSession"
    name = "session"

    def get_security_definition(self, auto_schema: AutoSchema) -> dict[str, str]:
        return {"type": "apiKey", "in": "cookie", "name": settings.SESSION_COOKIE_NAME}


class Operation(AutoSchema):
    def get_operation(self, *args: Any, **kwargs: Any) -> Any:
        from games.api.shapes import Problem  # DRF loads this module before the models are ready

        operation: Any = super().get_operation(*args, **kwargs)
        schema = self.resolve_serializer(Problem, "response").ref
        operation["responses"]["default"] = {
            "description": "A problem, as in RFC 9457.",
            "content": {"application/problem+json": {"schema": schema}},
        }
        view: Any = self.view
        needs = view.needs[self.method]
        ways = [{"token": [needs.scope]}, {"session": []}] if needs.scope else []
        operation["security"] = ways if needs.sign_in else [*ways, {}]
        return operation

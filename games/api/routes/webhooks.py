from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.webhooks import calls, hooks
from games.api.access import Needs, Route
from games.api.fields import Strict
from games.api.inputs import Cursor
from games.api.limits.allowances import COSTLY
from games.api.outputs import page
from games.api.programs import inputs, outputs, shapes
from games.api.shapes import page_of
from games.services.nudges import nudge_webhooks

_MINE = Needs("account")
_CALLS_OUT = Needs("account", allowance=COSTLY)


class Webhooks(Route):
    needs = {"GET": _MINE, "POST": _MINE}

    @extend_schema("list_webhooks", responses=page_of(shapes.Webhook))
    def get(self, request: Request) -> Response:
        """List my webhooks, without their secrets."""
        mine = self.user.webhooks.select_related("app").order_by("-created_at")
        return Response(page([outputs.webhook(each) for each in mine], request))

    @extend_schema(
        "create_webhook", request=inputs.NewWebhook, responses={201: shapes.IssuedWebhook}
    )
    def post(self, request: Request) -> Response:
        """Have an address called when something happens in my games."""
        body = inputs.NewWebhook.body(request)
        webhook = hooks.create(self.user, **body, app_id=self.app_id)
        return Response(outputs.webhook(webhook) | {"secret": webhook.secret}, 201)


class OneWebhook(Route):
    needs = {"GET": _MINE, "PATCH": _MINE, "DELETE": _MINE}

    @extend_schema("get_webhook", responses=shapes.Webhook)
    def get(self, request: Request, id: str) -> Response:
        """Get a webhook, without its secret."""
        return Response(outputs.webhook(hooks.find(self.user, id)))

    @extend_schema("update_webhook", request=inputs.WebhookChange, responses=shapes.Webhook)
    def patch(self, request: Request, id: str) -> Response:
        """Change a webhook's address or types, or switch it on or off."""
        webhook = hooks.find(self.user, id)
        hooks.update(webhook, inputs.WebhookChange.body(request), self.app_id)
        return Response(outputs.webhook(webhook))

    @extend_schema("delete_webhook", responses={204: None})
    def delete(self, request: Request, id: str) -> Response:
        """Delete a webhook, and its log."""
        hooks.find(self.user, id).delete()
        return Response(status=204)


class Secret(Route):
    needs = {"POST": _MINE}

    @extend_schema("rotate_webhook_secret", request=None, responses=shapes.IssuedWebhook)
    def post(self, request: Request, id: str) -> Response:
        """Give a webhook a new secret. For a day, the old one signs deliveries too."""
        webhook = hooks.find(self.user, id)
        hooks.rotate_secret(webhook, **Strict.body(request))
        return Response(outputs.webhook(webhook) | {"secret": webhook.secret})


class Ping(Route):
    needs = {"POST": _CALLS_OUT}

    @extend_schema("ping_webhook", request=None, responses={202: shapes.Delivery})
    def post(self, request: Request, id: str) -> Response:
        """Send a test, which is tried once. The log then says how it went."""
        call = calls.ping(hooks.find(self.user, id), **Strict.body(request))
        nudge_webhooks()
        return Response(outputs.delivery(call), 202)


class Deliveries(Route):
    needs = {"GET": _MINE}

    @extend_schema("list_deliveries", [inputs.DeliveriesQuery], responses=page_of(shapes.Delivery))
    def get(self, request: Request, id: str) -> Response:
        """List a webhook's deliveries of the last 30 days, newest first, with each attempt."""
        found, last = calls.log(hooks.find(self.user, id), **inputs.DeliveriesQuery.query(request))
        onward = {"cursor": Cursor.write(last)} if last else {}
        return Response(page([outputs.delivery(call) for call in found], request, **onward))


class Redelivery(Route):
    needs = {"POST": _CALLS_OUT}

    @extend_schema("redeliver", request=None, responses={202: shapes.Delivery})
    def post(self, request: Request, id: str, delivery_id: str) -> Response:
        """Send a delivery again, with the same id and body."""
        call = calls.send_again(hooks.find(self.user, id), delivery_id, **Strict.body(request))
        nudge_webhooks()
        return Response(outputs.delivery(call), 202)

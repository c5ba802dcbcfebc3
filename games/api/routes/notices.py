from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import devices, preferences
from accounts.notices import outbox
from games.api.access import Needs, Route
from games.api.fields import Strict
from games.api.outputs import page
from games.api.people import inputs, outputs, shapes
from games.api.shapes import page_of


class Preferences(Route):
    needs = {"GET": Needs("read"), "PATCH": Needs("account")}

    @extend_schema("get_preferences", responses=shapes.Preferences)
    def get(self, request: Request) -> Response:
        """Get what I am told, by which channel, and when."""
        return Response(outputs.preferences(self.user))

    @extend_schema(
        "update_preferences", request=inputs.PreferencesChange, responses=shapes.Preferences
    )
    def patch(self, request: Request) -> Response:
        """Change them. This applies to notices that are already waiting, too."""
        preferences.update(self.user, inputs.PreferencesChange.body(request))
        return Response(outputs.preferences(self.user))


class Devices(Route):
    needs = {"GET": Needs("account"), "POST": Needs("account")}

    @extend_schema("list_devices", responses=page_of(shapes.Device))
    def get(self, request: Request) -> Response:
        """List the browsers that I am pushed to."""
        mine = self.user.devices.order_by("-created_at")
        return Response(page([outputs.device(device) for device in mine], request))

    @extend_schema("add_device", request=inputs.NewDevice, responses={201: shapes.Device})
    def post(self, request: Request) -> Response:
        """Add a Web Push subscription, made with the site's `push_key`."""
        body = inputs.NewDevice.body(request)
        body.pop("expirationTime", None)
        device = devices.subscribe(self.user, **body, app_id=self.app_id)
        return Response(outputs.device(device), 201)


class OneDevice(Route):
    needs = {"DELETE": Needs("account")}

    @extend_schema("remove_device", responses={204: None})
    def delete(self, request: Request, id: str) -> Response:
        """Stop pushing to a browser."""
        devices.unsubscribe(self.user, id)
        return Response(status=204)


class Notices(Route):
    needs = {"GET": Needs("account")}

    @extend_schema("list_notices", responses=page_of(shapes.Notice))
    def get(self, request: Request) -> Response:
        """List my latest notices, newest first, and why any failed."""
        return Response(page([outputs.notice(each) for each in outbox.recent(self.user)], request))


class TestNotice(Route):
    needs = {"POST": Needs("account")}

    @extend_schema("send_test_notice", request=None, responses={202: None})
    def post(self, request: Request) -> Response:
        """Send a test to my address and to each of my devices."""
        outbox.send_test(self.user, **Strict.body(request))
        return Response(status=202)

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import blocks
from games.api.access import Needs, Route
from games.api.outputs import page
from games.api.people import inputs, outputs, shapes
from games.api.shapes import page_of
from games.services import blocking


class Blocks(Route):
    needs = {"GET": Needs("account"), "POST": Needs("account")}

    @extend_schema("list_blocks", responses=page_of(shapes.Block))
    def get(self, request: Request) -> Response:
        """List the people whom I block."""
        mine = self.user.blocks.select_related("blocked").order_by("-created_at")
        return Response(page([outputs.block(block) for block in mine], request))

    @extend_schema("block", request=inputs.NewBlock, responses={201: shapes.Block})
    def post(self, request: Request) -> Response:
        """Block someone: no new games with them, and none of their chat."""
        made = blocking.block(self.user, **inputs.NewBlock.body(request))
        return Response(outputs.block(made), 201)


class OneBlock(Route):
    needs = {"DELETE": Needs("account")}

    @extend_schema("unblock", responses={204: None})
    def delete(self, request: Request, id: str) -> Response:
        """Lift a block."""
        blocks.unblock(self.user, id)
        return Response(status=204)

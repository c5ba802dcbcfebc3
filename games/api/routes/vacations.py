from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.access import Needs, Route
from games.api.people import inputs, outputs, shapes
from games.services import vacations


class Vacation(Route):
    needs = {"GET": Needs("read"), "POST": Needs("play"), "DELETE": Needs("play")}

    @extend_schema("get_vacation", responses=shapes.Vacation)
    def get(self, request: Request) -> Response:
        """Get my vacation, if I am on one, and the days that I have left."""
        return Response(outputs.vacation(self.user))

    @extend_schema("begin_vacation", request=inputs.NewVacation, responses=shapes.Vacation)
    def post(self, request: Request) -> Response:
        """Stop my clock, in every game that allows it. A missed deadline stays missed."""
        vacations.begin(self.user, **inputs.NewVacation.body(request))
        return Response(outputs.vacation(self.user))

    @extend_schema("end_vacation", responses={200: shapes.Vacation})
    def delete(self, request: Request) -> Response:
        """Come back early. Whole days that are left over are mine again."""
        vacations.end(self.user)
        return Response(outputs.vacation(self.user))

from django.http import HttpResponseBase, JsonResponse
from rest_framework.response import Response

from accounts.api.route import Route
from common.api.operations import WATCHING, operation
from common.shapes import ref
from common.values import Json
from games.analysis import asking
from games.sharing.readers import LinkQuery, Reader

TAG = "games"

_PENDING = {"type": "object", "description": "It is empty. Ask again after Retry-After."}


class GameAnalysis(Route):
    @operation(
        "get_analysis",
        WATCHING,
        query=LinkQuery,
        codes="no_analysis",
        responses={200: ref("Analysis"), 202: _PENDING},
    )
    def get(self, id: str, query: Json) -> HttpResponseBase:
        """Get the luck and the skill in a finished game for two. Until it is known, 202."""
        outlook = Reader.of(self.caller, query).find(id)
        asking.check_open(outlook)
        if result := asking.result_of(outlook.game):
            return Response(result)
        if self.request.method == "GET":
            asking.ask_for(outlook.game, self.who)
        return JsonResponse({}, status=202, headers={"Retry-After": "2"})

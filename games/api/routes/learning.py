from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games import store
from games.api import outputs, shapes
from games.api.access import Needs, Route
from games.api.fields import Strict
from games.api.limits.allowances import COSTLY
from games.engine.rules import Refusal
from games.history import positions, review
from games.services import finding, hints


class Hint(Route):
    needs = {"GET": Needs("play", allowance=COSTLY, acts=True)}

    @extend_schema("get_hint", responses=shapes.Hint)
    def get(self, request: Request, id: str) -> Response:
        """Get the expert's moves, as far as the next hidden card. The game becomes assisted."""
        return Response(hints.give(id, self.user, **Strict.query(request)))


class Review(Route):
    needs = {"GET": Needs("read", sign_in=False, allowance=COSTLY)}

    @extend_schema("review_game", responses=shapes.page_of(shapes.Miss))
    def get(self, request: Request, id: str) -> Response:
        """List the turns of a finished game in which a pay-off card was in reach, and was left."""
        game = finding.find(id, self.caller, **Strict.query(request))
        if not game.rules.has_review:
            raise Refusal("no_review", f"{game.rules.title} has no review.")
        if not game.result:
            raise Refusal("no_review", "Only a finished game has a review.")
        tables = positions.tables(game.rules, store.events(game), game.secret, game.given_seed)
        return Response(outputs.page(list(review.misses(tables)), request))

import json
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import inputs, outputs, shapes
from games.api.access import Needs, Route
from games.api.fields import Strict
from games.api.limits.allowances import PLAY
from games.engine.fairness import digest
from games.engine.rules import Refusal
from games.services import idempotency, playing
from games.services.finding import Standing
from games.site import site_url

View = TypeVar("View", bound=Callable[..., Any])

MAX_KEY = 255
_KEY = OpenApiParameter(
    "Idempotency-Key",
    {"type": "string", "minLength": 1, "maxLength": MAX_KEY},
    location=OpenApiParameter.HEADER,
    description="A repeat of this request with the same key takes no effect, and succeeds again.",
)


def change(
    name: str, body: type[Strict] | None = None, status: int = 200
) -> Callable[[View], View]:
    """Describe a POST under /games."""
    return extend_schema(name, parameters=[_KEY], request=body, responses={status: shapes.Game})


class Change(Route):
    """A route that changes a game, once for each Idempotency-Key, and answers with the game."""

    needs = {"POST": Needs("play")}

    def act(self, service: Callable[..., Standing], game_id: str, **arguments: Any) -> Response:
        act = partial(service, game_id, self.user, **arguments)
        return self.show(idempotency.once(self.user, self.key(), game_id, act))

    def show(self, standing: Standing) -> Response:
        return Response(outputs.game(standing, self.user, site_url(self.request)))

    def key(self) -> idempotency.Key | None:
        request = self.request
        if (text := request.META.get("HTTP_IDEMPOTENCY_KEY")) is None:
            return None
        if not (0 < len(text) <= MAX_KEY and text.isprintable()):
            raise Refusal("invalid", f"An Idempotency-Key has 1 to {MAX_KEY} printable characters.")
        asked = request.path_info + json.dumps(request.data or {}, sort_keys=True)
        return idempotency.Key(text, digest(asked))


class Moves(Change):
    needs = {"POST": Needs("play", allowance=PLAY)}

    @change("make_moves", inputs.Moves)
    def post(self, request: Request, id: str) -> Response:
        """Make moves, all or none. One that shows a hidden card or ends the turn must be last."""
        return self.show(playing.move(id, self.user, **inputs.Moves.body(request), key=self.key()))


class Undo(Change):
    needs = Moves.needs

    @change("undo_move", inputs.Undo)
    def post(self, request: Request, id: str) -> Response:
        """Take back my last move, unless it showed a hidden card or ended my turn."""
        return self.act(playing.undo, id, **inputs.Undo.body(request))


class Resign(Change):
    @change("resign_game", inputs.Action)
    def post(self, request: Request, id: str) -> Response:
        """Resign. Before the deal, this cancels the game, or frees a seat that was open."""
        return self.act(playing.resign, id, **inputs.Action.body(request))


class Claim(Change):
    @change("claim_game", inputs.Action)
    def post(self, request: Request, id: str) -> Response:
        """Put the seat that has missed its deadline out of the game."""
        return self.act(playing.claim, id, **inputs.Action.body(request))


class Draw(Change):
    @change("agree_draw", inputs.Answer)
    def post(self, request: Request, id: str) -> Response:
        """Offer a draw, accept one or decline one. It needs every player."""
        return self.act(playing.offer, id, what="draw", **inputs.Answer.body(request))


class Pause(Change):
    @change("agree_pause", inputs.Answer)
    def post(self, request: Request, id: str) -> Response:
        """Offer a pause, accept one or decline one. It needs every person."""
        return self.act(playing.offer, id, what="pause", **inputs.Answer.body(request))


class Resume(Change):
    @change("resume_game", inputs.Action)
    def post(self, request: Request, id: str) -> Response:
        """End a pause. The clock goes on from the time that was left."""
        return self.act(playing.resume, id, **inputs.Action.body(request))


class Extend(Change):
    @change("give_time", inputs.MoreTime)
    def post(self, request: Request, id: str) -> Response:
        """Give the seat that is on the clock more time."""
        return self.act(playing.extend, id, **inputs.MoreTime.body(request))


class MySeat(Change):
    needs = {"PATCH": Needs("play")}

    @change("update_seat", inputs.SeatChange)
    def patch(self, request: Request, id: str) -> Response:
        """Change whether I am passed for, when that is my only legal move."""
        return self.act(playing.choose_auto_pass, id, **inputs.SeatChange.body(request))

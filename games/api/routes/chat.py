from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import inputs, outputs, shapes
from games.api.access import Needs
from games.api.routes.playing import Change, change
from games.services import chat, finding


class Chat(Change):
    needs = {"GET": Needs("read"), "POST": Needs("play"), "PATCH": Needs("play")}

    @extend_schema("list_messages", [inputs.EventsQuery], responses=shapes.page_of(shapes.Message))
    def get(self, request: Request, id: str) -> Response:
        """List the messages at a table where I have a seat."""
        query = inputs.EventsQuery.query(request)
        game, seat = finding.find_seat(id, self.user, lock=False)
        upto = query["after"] + query["limit"]
        heard = chat.heard_by(seat, query["after"]).filter(number__lte=upto)
        onward = {"after": upto} if upto < game.messages else {}
        return Response(outputs.page([outputs.message(m, game) for m in heard], request, **onward))

    @change("send_message", inputs.NewMessage)
    def post(self, request: Request, id: str) -> Response:
        """Say something, during the game or after it."""
        return self.act(chat.say, id, **inputs.NewMessage.body(request))

    @change("update_chat", inputs.ChatChange)
    def patch(self, request: Request, id: str) -> Response:
        """Mark messages as read, or mute this game's chat."""
        return self.act(chat.adjust, id, **inputs.ChatChange.body(request))

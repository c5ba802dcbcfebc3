from typing import Annotated, TypedDict

from common.api.fields import Flag, Strict, Text, Whole
from common.api.operations import READING, operation
from common.api.pages import page
from common.shapes import Page
from common.values import Json, Time, timestamp
from games.api.route import AfterQuery, GameRoute, change
from games.api.shapes import GameShape
from games.chat import messages
from games.chat.models import Message
from games.log.access import find_seat
from games.models import Game

TAG = "games"

_DEALT = "not_seated game_over not_started"


class NewMessage(Strict):
    text = Text(max_length=4 * messages.MAX_LENGTH, allow_blank=True)


class ChatChange(Strict):
    seen = Whole(required=False, min_value=0, help_text="The last message that I have read.")
    muted = Flag(required=False, help_text="Hide the others' messages, and send no notice of them.")


class MessageShape(TypedDict):
    number: Annotated[int, "From 1. Those erased or hidden from me leave gaps."]
    seat: int
    name: str
    text: str
    at: Time


def show_message(said: Message, game: Game) -> MessageShape:
    seat = game.seat_of(said.user)
    assert seat
    return {
        "number": said.number,
        "seat": seat.number,
        "name": said.user.name,
        "text": said.text,
        "at": timestamp(said.at),
    }


class Chat(GameRoute):
    @operation("list_messages", READING, query=AfterQuery, codes="not_seated")
    def get(self, id: str, query: Json) -> Page[MessageShape]:
        """List the messages at a table where I have a seat."""
        game, seat = find_seat(id, self.user, lock=False)
        upto = query["after"] + query["limit"]
        heard = messages.heard_by(seat, query["after"]).filter(number__lte=upto)
        shown = [show_message(each, game) for each in heard]
        return page(shown, self.request, after=upto if upto < game.messages else None)

    @change("send_message", body=NewMessage, codes=f"{_DEALT} chat_full blocked")
    def post(self, id: str, body: Json) -> GameShape:
        """Say something, during the game or after it."""
        return self.act(messages.post, id, **body)

    @change("update_chat", body=ChatChange, codes=_DEALT)
    def patch(self, id: str, body: Json) -> GameShape:
        """Mark messages as read, or mute this game's chat."""
        return self.act(messages.adjust, id, **body)

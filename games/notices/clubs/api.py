from typing import Annotated, TypedDict

from accounts.api.owners import OwnersRoute
from common import languages
from common.api.fields import Text
from common.api.operations import Needs, operation
from common.values import Json
from games.notices.chat_apps import channels
from games.notices.chat_apps.api import NewPlace
from games.notices.chat_apps.shapes import PlaceShape, show_place
from games.notices.clubs import channel
from games.notices.models import ChatChannel

TAG = "clubs"

_SETTINGS = Needs("account")


class NewClubChannel(NewPlace):
    language = Text(required=False, max_length=35, help_text="By default that of this request.")


class ClubChannelShape(PlaceShape):
    language: Annotated[str, "Of its messages, such as de."]
    set_by: Annotated[str, "An organiser's name. It ends when she is an organiser no more."]


class ClubChannelSettingShape(TypedDict):
    channel: ClubChannelShape | None
    kinds: Annotated[list[str], "Those that can be set on this site."]


class ClubChannel(OwnersRoute):
    @operation("get_club_channel", _SETTINGS, codes="not_organiser")
    def get(self, id: str) -> ClubChannelSettingShape:
        """Get a club's channel in a chat app, without its secret."""
        return _show(channel.look(id, self.user))

    @operation(
        "set_club_channel", _SETTINGS, body=NewClubChannel, codes="not_organiser cannot_link"
    )
    def put(self, id: str, body: Json) -> ClubChannelSettingShape:
        """Send a club's results to a chat app, in place of any other. For Telegram, open `link`."""
        return _show(channel.put(id, self.owner, **{"language": languages.current()} | body))

    @operation("remove_club_channel", _SETTINGS, status=204, codes="not_organiser")
    def delete(self, id: str) -> None:
        """Stop sending to a club's channel, and forget its address."""
        channel.remove(id, self.user)


class TestClubChannel(OwnersRoute):
    @operation("test_club_channel", _SETTINGS, status=202, codes="not_organiser")
    def post(self, id: str) -> None:
        """Send a test to a club's channel. If that was off and the test arrives, it is on again."""
        channel.send_test(id, self.user)


def _show(found: ChatChannel | None) -> ClubChannelSettingShape:
    shown: ClubChannelShape | None = None
    if found:
        shown = {**show_place(found), "language": found.language, "set_by": found.user.shown_name}
    return {"channel": shown, "kinds": channels.offered()}

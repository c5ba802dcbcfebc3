from accounts.api.owners import OwnersRoute
from common.api.fields import OneOf, Several, Strict, Text
from common.api.operations import Needs, operation
from common.values import Json
from games.notices.chat_apps import channels
from games.notices.chat_apps.shapes import ChannelPageShape, ChannelShape, show_channel
from games.notices.kinds import CHAT_APPS, KINDS

TAG = "account"

_MINE = Needs("notify")


class NewPlace(Strict):
    kind = OneOf(CHAT_APPS)
    url = Text(
        required=False,
        allow_null=True,
        allow_blank=True,
        max_length=400,
        help_text="An incoming webhook, or an ntfy topic. Telegram takes none.",
    )


class NewChannel(NewPlace):
    notices = Several(
        child=OneOf(KINDS), required=False, max_length=50, help_text="By default all."
    )


class ChannelChange(Strict):
    notices = Several(child=OneOf(KINDS), required=False, max_length=50)


class Channels(OwnersRoute):
    @operation("list_channels", _MINE)
    def get(self) -> ChannelPageShape:
        """List my channels in chat apps, without their secrets."""
        mine = channels.of(self.owner).select_related("app").order_by("-created_at")
        return {"results": list(map(show_channel, mine)), "next": None, "kinds": channels.offered()}

    @operation(
        "add_channel", _MINE, body=NewChannel, status=201, codes="cannot_link too_many_channels"
    )
    def post(self, body: Json) -> ChannelShape:
        """Have my notices sent to a chat app. For Telegram, open the answer's `link`."""
        return show_channel(channels.add(self.owner, **body))


class OneChannel(OwnersRoute):
    @operation("update_channel", _MINE, body=ChannelChange)
    def patch(self, id: str, body: Json) -> ChannelShape:
        """Choose the kinds of notice that go to a channel."""
        channel = channels.find(self.owner, id)
        channels.choose(channel, body.get("notices", channel.notices))
        return show_channel(channel)

    @operation("remove_channel", _MINE, status=204)
    def delete(self, id: str) -> None:
        """Stop sending to a channel, and forget its address."""
        channels.find(self.owner, id).delete()


class TestChannel(OwnersRoute):
    @operation("test_channel", _MINE, status=202)
    def post(self, id: str) -> None:
        """Send a test to one channel. If that was off and the test arrives, it is on again."""
        channels.send_test(channels.find(self.owner, id), self.user)

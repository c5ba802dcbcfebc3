import re
from typing import Annotated, Any, TypedDict

from rest_framework import serializers

from accounts.api.route import Route
from common.api.fields import Strict
from common.api.operations import Needs, operation
from common.languages import translated
from common.messages import say
from common.values import Json
from games.models import STATUSES, Game
from games.sync import feed

TAG = "following"


class ChangesCursor(serializers.CharField):
    def to_internal_value(self, data: Any) -> Any:
        if found := re.fullmatch("([0-9a-z]{16})-([0-9]{1,18})", data.strip()):
            return feed.Cursor(found[1], int(found[2]))
        raise serializers.ValidationError(
            translated(say("Not a cursor. Send `cursor` as the last answer gave it."))
        )


class ChangesQuery(Strict):
    cursor = ChangesCursor(
        required=False, allow_blank=True, help_text="From the last answer. With none, all games."
    )
    limit = serializers.IntegerField(min_value=1, max_value=500, default=200)


class ChangeShape(TypedDict):
    id: Annotated[str, "The game's."]
    seq: Annotated[int | None, "It stays the same for chat, a new name or a day's close."]
    status: Annotated[str | None, STATUSES]
    deleted: Annotated[bool, "It is no longer mine, and has no `seq` or `status`."]


class ChangesShape(TypedDict):
    results: list[ChangeShape]
    cursor: Annotated[str, "For the next call. Keep it once you have dealt with the results."]
    more: Annotated[bool, "Call again at once."]


class MyChanges(Route):
    @operation("list_changes", Needs("read", or_scope="export"), query=ChangesQuery, codes="stale")
    def get(self, query: Json) -> ChangesShape:
        """List each of my games that has changed since a cursor. No change is ever missed."""
        changes, cursor, more = feed.read(
            self.user,
            query.get("cursor") or None,
            query["limit"],
            write=self.request.method == "GET",
        )
        kept = [change.game_id for change in changes if not change.gone]
        games = Game.objects.only("seq", "status").in_bulk(kept)
        return {
            "results": [_show(change.game_id, games.get(change.game_id)) for change in changes],
            "cursor": f"{cursor.feed}-{cursor.number}",
            "more": more,
        }


def _show(game_id: str, game: Game | None) -> ChangeShape:
    if game is None:
        return {"id": game_id, "seq": None, "status": None, "deleted": True}
    return {"id": game_id, "seq": game.seq, "status": game.status, "deleted": False}

"""The export: one game as a JSON document. The other formats are written from it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar

from common.values import Json
from games.catalog import VERSIONS
from games.engine.events import Event
from games.engine.names import Names
from games.engine.outbound import Viewer
from games.engine.rules import MASTER, Rules
from games.history.transcript import Told

FORMAT_VERSION = 2
_LATER_TYPES = ("booking", "retire", "zone")  # of event, which version 1 does not have

Item = TypeVar("Item")


def export(
    game: Json,
    events: Iterable[Json],
    *,
    secret: str | None = None,
    seed: str | None = None,
    chat: Sequence[Json] = (),
    signature: Json | None = None,
) -> Json:
    return {
        "format": "cardpost",
        "format_version": _least_version(game, events),
        "game": game,
        "secret": secret,
        "seed": seed,
        "events": events,
        "chat": chat,
        "signature": signature,
    }


def _least_version(game: Json, events: Iterable[Json]) -> int:
    """A game that needs nothing new can be read by the first release."""
    if (game["clock"] or {}).keys() & {"rests", "spare_seconds"}:
        return 2
    if any(seat["bot"] == MASTER for seat in game["seats"]):
        return 2
    if rules_of(game).is_later_variant(game["options"], len(game["seats"])):
        return 2
    rare = events.of_types("outage", *_LATER_TYPES) if isinstance(events, Told) else events
    for event in rare:
        has_grace = event["type"] == "outage" and "seconds" in event["data"]
        if has_grace or event["type"] in _LATER_TYPES:
            return 2
    return 1


def tell(game: Json, log: Iterable[Event], *, whole: bool) -> list[Json]:
    """Give the events with nothing hidden, or as the game's reader saw them in play."""
    viewer = Viewer(rules_of(game), game["you"], names_of(game), sees_all=whole)
    return [viewer.event(event) for event in log]


def rules_of(game: Json) -> Rules[Any]:
    return VERSIONS[game["game"], game["rules_version"]]


def names_of(game: Json) -> Names:
    return Names([seat["name"] or "" for seat in game["seats"]])


def with_more(items: Iterable[Item]) -> Iterator[tuple[Item, bool]]:
    """Say of each item whether another follows, by which a file that was cut off is known."""
    rest = iter(items)
    for item in rest:
        for following in rest:
            yield item, True
            item = following
        yield item, False

"""A day's deal with my try at it, and the ranking of all tries."""

from typing import Annotated, TypedDict

from accounts.models import User
from common.messages import say
from common.shapes import Url
from common.values import Json, Time, timestamp
from games.daily import deals, pasting, streaks
from games.daily.models import Deal, Try
from games.daily.streaks import DailyStreaksShape
from games.engine.fairness import digest, mix_seed
from games.log import days
from games.models import ACTIVE, FINISHED


class DailyResultShape(TypedDict):
    won: bool
    points: Annotated[int, "By the game's own rules. They put the wins in order."]
    cards_left: Annotated[int, "To be rid of. They put all other tries in order."]


class DailyTryShape(TypedDict):
    game_id: str
    status: Annotated[str, (ACTIVE, FINISHED)]
    result: Annotated[DailyResultShape | None, "Null unless it ended before its day closed."]
    share_text: Annotated[str | None, "That result, to paste into a chat. It has no spoiler."]


class DailyDealShape(TypedDict):
    game: Annotated[str, "Its name in the catalog."]
    date: Annotated[str, "The day in UTC, as in `2027-01-31`."]
    options: Json
    closes_at: Time
    closed: bool
    commitment: Annotated[str, "The SHA-256 of the secret, which is that of every try."]
    secret: Annotated[str | None, "Null until the day closes."]
    seed: Annotated[str | None, "Null until the day closes."]
    my_try: Annotated[DailyTryShape | None, "Null unless I have begun one."]
    streaks: Annotated[DailyStreaksShape | None, "Mine. Null if I am not signed in."]


class DailyPlaceShape(DailyResultShape):
    rank: Annotated[int, "Equal tries share one. Those that a block hides leave gaps."]
    player_id: Annotated[str | None, "Null unless it is I, or we share a club or have played."]
    name: Annotated[str, "A stranger is named only if she has asked to be on the leaderboards."]
    guest: bool


class DailyRankingShape(DailyDealShape):
    earlier: Annotated[str | None, "The nearest day before this one that has a deal."]
    later: Annotated[str | None, "And the nearest after it."]
    ranked: Annotated[int, "How many tries have a place, listed or not."]
    my_place: Annotated[DailyPlaceShape | None, "Even if it is not on this page."]
    results: list[DailyPlaceShape]
    next: Url | None


def show_deal(deal: Deal, reader: User | None, site: str) -> DailyDealShape:
    closed = days.has_closed(deal.day)
    shown: DailyDealShape = {
        "game": deal.name,
        "date": str(deal.day),
        "options": deal.options,
        "closes_at": timestamp(days.close_of(deal.day)),
        "closed": closed,
        "commitment": digest(deal.secret),
        "secret": deal.secret if closed else None,
        "seed": mix_seed(deal.secret, deals.entropy_for(deal.rules)) if closed else None,
        "my_try": None,
        "streaks": None,
    }
    if reader:
        shown["streaks"] = runs = streaks.up_to(deal, reader, is_open=not closed)
        if mine := reader.tries.filter(deal=deal.pk).select_related("game").first():
            shown["my_try"] = _show_try(deal, mine, runs["finished"]["current"], site)
    return shown


def show_place(rank: int, each: Try, known: set[str]) -> DailyPlaceShape:
    assert each.user
    is_named = each.user_id in known or each.user.on_leaderboards
    return {
        "rank": rank,
        "player_id": each.user_id if each.user_id in known else None,
        "name": each.user.shown_name if is_named else say("A player"),
        "guest": is_named and each.user.is_guest,
        **_show_result(each),
    }


def _show_try(deal: Deal, mine: Try, streak: int, site: str) -> DailyTryShape:
    counts = mine.won is not None
    return {
        "game_id": mine.game_id,
        "status": mine.game.status,
        "result": _show_result(mine) if counts else None,
        "share_text": pasting.text(deal, mine, streak, site) if counts else None,
    }


def _show_result(each: Try) -> DailyResultShape:
    return {"won": bool(each.won), "points": each.points or 0, "cards_left": each.cards_left or 0}

from django.conf import settings
from rest_framework import serializers

from accounts.api.route import Route
from accounts.models import User
from common.api.fields import OneOf, Strict, Text
from common.api.operations import READING, operation
from common.api.pages import page
from common.messages import say
from common.refusals import Invalid, Refusal, unknown
from common.shapes import Page
from common.values import Json
from games.lists import people
from games.players import leaderboard, shapes
from games.players.shapes import LadderShape, LeaderShape, PastRatingShape, PlayerShape
from games.ratings.ladders import PRESETS, Ladder
from games.ratings.models import Entry

TAG = "games"

_FOR_ANYONE = READING._replace(sign_in=False)


class LadderQuery(Strict):
    game = OneOf(list(dict.fromkeys(ladder.game for ladder in PRESETS)))
    preset = Text(required=False, max_length=40, help_text="By default, the game's first.")
    limit = serializers.IntegerField(min_value=1, max_value=200, default=50)
    cursor = serializers.IntegerField(
        min_value=0, max_value=2**31, default=0, help_text="From the `next` of the page before."
    )


class LeaderboardQuery(LadderQuery):
    bot_accounts = serializers.BooleanField(
        default=False, help_text="List the accounts that programs play for, and no people."
    )


class OnePlayer(Route):
    pool = "slow"  # it goes through all the games that the two have played

    @operation("get_player", READING)
    def get(self, id: str) -> PlayerShape:
        """Get myself, a past opponent or a member of a club of mine: ratings, and our record."""
        return shapes.show_player(_find(id, self.user), self.user)


class RatingHistory(Route):
    @operation("list_rating_history", READING, query=LadderQuery)
    def get(self, id: str, query: Json) -> Page[PastRatingShape]:
        """List a player's rating after each game on one ladder, newest first."""
        rating = _find(id, self.user).ratings.filter(**_ladder(query)._asdict())
        entries = Entry.objects.filter(rating__in=rating).select_related("seat__game")
        if query["cursor"]:
            entries = entries.filter(pk__lte=query["cursor"])
        found, limit = list(entries.order_by("-pk")[: query["limit"] + 1]), query["limit"]
        onward = found[limit].pk if len(found) > limit else None
        return page(map(shapes.show_entry, found[:limit]), self.request, cursor=onward)


class Ladders(Route):
    @operation("list_ladders", _FOR_ANYONE)
    def get(self) -> Page[LadderShape]:
        """List each game and preset that has ratings, with those of the built-in bots."""
        return page(map(shapes.show_with_bots, PRESETS), self.request)


class Leaderboard(Route):
    @operation("list_leaderboard", _FOR_ANYONE, query=LeaderboardQuery, codes="not_authenticated")
    def get(self, query: Json) -> Page[LeaderShape]:
        """List those who have asked to be, the strongest first. Provisional ratings come last."""
        if settings.SIGN_UP != "open" and not self.caller:
            raise Refusal(
                "not_authenticated", say("This site is for the invited only. Sign in first.")
            )
        skip, limit = query["cursor"], query["limit"]
        found = leaderboard.ranked(_ladder(query), query["bot_accounts"], skip, limit + 1)
        me, ids = self.caller, [rating.user_id for rating in found]
        known = {me.pk, *people.known_among(me, ids)} if me else set()
        rows = (shapes.show_leader(*each, known) for each in enumerate(found[:limit], skip + 1))
        return page(rows, self.request, cursor=skip + limit if len(found) > limit else None)


def _find(player_id: str, reader: User) -> User:
    if found := reader if player_id == reader.pk else people.find_known(reader, player_id):
        return found
    raise Refusal(
        "not_found", say("Nobody whom you have played, or who is in a club of yours, has that id.")
    )


def _ladder(query: Json) -> Ladder:
    presets = [ladder.preset for ladder in PRESETS if ladder.game == query["game"]]
    if (preset := query.get("preset", presets[0])) not in presets:
        raise Invalid("preset", unknown("preset", preset, presets))
    return Ladder(query["game"], preset)

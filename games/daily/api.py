from django.conf import settings
from rest_framework import serializers
from rest_framework.response import Response

from accounts.api.route import Route
from accounts.ids import new_id
from common.api.allowances import COSTLY
from common.api.fields import Strict, Text
from common.api.operations import READING, Needs, operation
from common.api.pages import page
from common.messages import say
from common.refusals import Refusal
from common.shapes import Page, ref
from common.values import Json
from games.api.route import GameRoute, change
from games.clubs import queries as clubs
from games.daily import deals, shapes, tries
from games.daily.ranking import Ranking
from games.daily.shapes import DailyDealShape, DailyRankingShape
from games.lists import people

TAG = "games"

_FOR_ANYONE = READING._replace(sign_in=False)


class RankingQuery(Strict):
    club = Text(required=False, max_length=16, help_text="Rank the members of this club of mine.")
    bot_accounts = serializers.BooleanField(
        default=False, help_text="Rank the accounts that programs play for, and no people."
    )
    limit = serializers.IntegerField(min_value=1, max_value=200, default=50)
    cursor = serializers.IntegerField(
        min_value=0, max_value=2**31, default=0, help_text="From the `next` of the page before."
    )


class Today(Route):
    @operation("list_daily_deals", _FOR_ANYONE, query=Strict)
    def get(self, query: Json) -> Page[DailyDealShape]:
        """List today's deals, each with its commitment, my try and my streaks."""
        write = self.request.method == "GET"
        found = [deals.of_today(rules, write=write) for rules in deals.DAILY.values()]
        return page([shapes.show_deal(one, self.caller, self.site) for one in found], self.request)


class MyTry(GameRoute):
    @change(
        "start_daily_try",
        Needs("play", allowance=COSTLY),
        codes="not_found",
        responses={201: ref("Game"), 200: ref("Game")},
    )
    def post(self, game: str) -> Response:
        """Start my one try at today's deal. One that I have begun already is a 200."""
        if_new = new_id()
        shown = self.act(tries.start, if_new, rules=deals.rules_named(game))
        self.headers["Location"] = f"/api/v1/games/{shown['id']}"
        return Response(shown, 201 if shown["id"] == if_new else 200)


class Day(Route):
    @operation(
        "rank_daily_tries", _FOR_ANYONE, query=RankingQuery, codes="not_authenticated not_found"
    )
    def get(self, game: str, date: str, query: Json) -> DailyRankingShape:
        """Rank the tries that were finished on a day. Once it has closed, its secret is shown."""
        me, skip, limit = self.caller, query["cursor"], query["limit"]
        if settings.SIGN_UP != "open" and not me:
            raise Refusal(
                "not_authenticated", say("This site is for the invited only. Sign in first.")
            )
        deal = deals.find(deals.rules_named(game), date, write=self.request.method == "GET")
        club = clubs.find(query["club"], me) if "club" in query else None
        ranking = Ranking(deal, query["bot_accounts"], club)
        found, mine = ranking.page(me, skip, limit + 1), me and ranking.place_of(me)
        ids = [each.user_id for _, each in found]
        known = {me.pk, *people.known_among(me, ids)} if me else set()
        rows = [shapes.show_place(*each, known) for each in found[:limit]]
        listed = page(rows, self.request, cursor=skip + limit if len(found) > limit else None)
        earlier, later = deals.days_around(deal)
        return {
            **shapes.show_deal(deal, me, self.site),
            "earlier": str(earlier) if earlier else None,
            "later": str(later) if later else None,
            "ranked": ranking.size,
            "my_place": shapes.show_place(*mine, known) if mine else None,
            "results": listed["results"],
            "next": listed["next"],
        }

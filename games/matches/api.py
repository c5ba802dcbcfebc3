from collections.abc import Callable
from functools import partial
from typing import Any

from rest_framework import serializers

from accounts.ids import new_id
from common.api.allowances import COSTLY
from common.api.fields import Flag, OneOf, Strict, Text, Whole
from common.api.operations import READING, WATCHING, Needs, operation
from common.api.pages import Cursor, PageQuery, page
from common.languages import translated
from common.messages import say
from common.shapes import Page
from common.values import Json
from games.api.route import GameRoute, change
from games.log import idempotency
from games.log.access import GameState
from games.matches import leaving, queries, starting
from games.matches.shapes import MatchShape, show_matches
from games.models import STATUSES
from games.seating.api import NewGame
from games.seating.seats import Terms

TAG = "games"

_CREATING = Needs("play", allowance=COSTLY)


class Until(Strict):
    """Exactly one of these fields. A level match plays on."""

    wins = Whole(required=False, min_value=1, max_value=100)
    points = Whole(required=False, min_value=1, max_value=100_000)
    games = Whole(required=False, min_value=1, max_value=100, help_text="The most wins take it.")

    def validate(self, attrs: Any) -> Any:
        if len(attrs) != 1:
            raise serializers.ValidationError(
                translated(say('Give exactly one of "wins", "points" and "games", or null.'))
            )
        return attrs


class NewSeries(Strict):
    until = Until(required=False, allow_null=True, help_text="Null for a series with no end.")


class NewMatch(NewGame, NewSeries):
    """The terms of its games. A `seed` fixes only the first deal."""


class Leaving(Strict):
    after_this_game = Flag(required=False, help_text="Play the running game out, and not resign.")


class MatchesQuery(PageQuery):
    status = OneOf(STATUSES, required=False)


class MatchQuery(Strict):
    code = Text(required=False, max_length=100, help_text="From an invitation.")


class MatchRoute(GameRoute):
    def act_on_match(self, service: Callable[..., GameState], id: str, **more: Any) -> MatchShape:
        """Call a service once for each Idempotency-Key, and answer with its game's match."""
        act = partial(service, id, self.user, **more)
        game = idempotency.once(self.user, self.key(), id, act).game
        return show_matches([queries.load(game.match_id)], self.user)[0]


class Matches(MatchRoute):
    @operation("list_matches", READING, query=MatchesQuery)
    def get(self, query: Json) -> Page[MatchShape]:
        """List the matches that I am in or am invited to, newest first."""
        matches, last = queries.mine(self.user, **query)
        shown = show_matches(matches, self.user)
        return page(shown, self.request, cursor=last and Cursor.write(last))

    @change(
        "create_match",
        _CREATING,
        body=NewMatch,
        status=201,
        codes="blocked too_many_games unknown_user no_deal_ready",
    )
    def post(self, body: Json) -> MatchShape:
        """Create a match. The opponents accept it by joining its `current_game`."""
        until = body.pop("until", None)
        match = self.act_on_match(starting.create, new_id(), terms=Terms(**body), until=until)
        self.headers["Location"] = f"{self.request.path_info}/{match['id']}"
        return match


class OneMatch(MatchRoute):
    @operation("get_match", WATCHING, query=MatchQuery)
    def get(self, id: str, query: Json) -> MatchShape:
        """Get a match, with its games and its score."""
        return show_matches([queries.find(id, self.caller, **query)], self.caller)[0]


class LeaveMatch(MatchRoute):
    @change("leave_match", body=Leaving, codes="not_seated match_over")
    def post(self, id: str, body: Json) -> MatchShape:
        """Leave a match, which then ends with its running game. I resign that game."""
        return self.act_on_match(leaving.leave, id, **body)


class Series(MatchRoute):
    @change(
        "create_series",
        _CREATING,
        body=NewSeries,
        status=201,
        codes="blocked too_many_games not_seated cannot_rematch no_deal_ready",
    )
    def post(self, id: str, body: Json) -> MatchShape:
        """Ask for a rematch as a match. It counts this game, and the rematches that led to it."""
        return self.act_on_match(starting.create_series, id, until=body.get("until"))

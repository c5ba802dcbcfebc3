from collections.abc import Callable
from typing import Any

from django.http import HttpResponse
from rest_framework import serializers

from accounts.api.route import Route
from common import languages
from common.api.allowances import COSTLY
from common.api.downloads import Streamed, attachment, download
from common.api.fields import Flag, Moment, OneOf, Strict, Text, Whole
from common.api.operations import READING, Needs, operation
from common.api.pages import Cursor, PageQuery, page
from common.languages import translated
from common.messages import say
from common.paging import newest_first
from common.shapes import Page
from common.values import Json
from games.archive import exporting
from games.archive.api.files import MANY_EXPORTS, ManyExportQuery, chosen_format
from games.clocks.terms import NewClock
from games.clubs.api import AS_MEMBER, PLAYING, ClubCode
from games.clubs.queries import find as find_club
from games.history.formats import MANY_GAMES
from games.history.tabular import spreadsheet
from games.log.access import is_member
from games.matches.api import Until
from games.models import WAITING, Game
from games.seasons import entering, organising, queries, rulings
from games.seasons.feed import ClubFeed
from games.seasons.models import FORMATS, KNOCKOUT, PairedGame
from games.seasons.shapes import (
    ListedSeasonShape,
    OpenSeasonShape,
    SeasonShape,
    show_listed_season,
    show_open_season,
    show_season,
)
from games.seasons.sheets import SHEETS
from games.streams.api import StreamQuery, stream_of
from games.streams.response import EventStream

TAG = "clubs"

_ORGANISING = "not_organiser season_over"


class NewSeason(Strict):
    name = Text(max_length=200, help_text="Up to 32 characters.")
    format = OneOf(FORMATS)
    game = Text(max_length=40, help_text="From the catalog: one that two can play by turns.")
    options = serializers.DictField(required=False)
    clock = NewClock(
        required=False,
        allow_null=True,
        help_text="By default three days a turn, and `forfeit`. Null and `claim` are refused.",
    )
    vacations = Flag(required=False, help_text="False if vacations are not to stop the clock.")
    until = Until(required=False, allow_null=True, help_text="Makes each pairing a match.")
    playoff = Whole(
        required=False, allow_null=True, help_text="2 or 4: so many go on to a knockout."
    )
    games_at_once = Whole(
        required=False, min_value=1, max_value=10, help_text="For each player. By default 3."
    )
    starts_at = Moment(allow_null=True, help_text="When it starts by itself, if two have entered.")

    def validate_playoff(self, size: int | None) -> int | None:
        if size not in (None, 2, 4):
            raise serializers.ValidationError(translated(say("A playoff is for 2 or 4 players.")))
        return size


class WhichPlayer(Strict):
    player_id = Text(
        required=False, max_length=16, help_text="A member, for an organiser. By default, me."
    )


class Award(Strict):
    winner = Text(allow_null=True, max_length=16, help_text="A `player_id`, or null for a draw.")


class SeasonsQuery(PageQuery, ClubCode):
    pass


class SheetQuery(Strict):
    table = OneOf(list(SHEETS), required=False, help_text="By default, as its format has it.")


class SeasonRoute(Route):
    def act(self, service: Callable[..., None], id: str, **more: Any) -> SeasonShape:
        """The season is read after the commit, so it has the games that were dealt by then."""
        service(id, self.user, **more)
        return show_season(queries.find(id, self.user))


class ClubSeasons(Route):
    @operation("list_seasons", AS_MEMBER, query=SeasonsQuery, codes="removed_from_club")
    def get(self, id: str, query: Json) -> Page[ListedSeasonShape]:
        """List a club's seasons, newest first. Its code shows anyone those that have not begun."""
        seasons = find_club(id, self.caller, query["code"]).seasons.select_related("champion__user")
        if not is_member(self.caller, id):
            seasons = seasons.filter(status=WAITING)
        found, last = newest_first(seasons, query["limit"], query.get("cursor"))
        shown = map(show_listed_season, found)
        return page(shown, self.request, cursor=last and Cursor.write(last))

    @operation(
        "create_season",
        Needs("play", allowance=COSTLY),
        body=NewSeason,
        status=201,
        codes="not_organiser too_many_seasons",
    )
    def post(self, id: str, body: Json) -> SeasonShape:
        """Set a season up. Members can enter it until it starts."""
        season = organising.create(id, self.user, organising.Terms(**body))
        self.headers["Location"] = f"/api/v1/seasons/{season.pk}"
        return show_season(season)


class MySeasons(Route):
    @operation("list_my_seasons", READING)
    def get(self) -> Page[OpenSeasonShape]:
        """List the seasons of all my clubs that are not over, newest first."""
        entries = self.user.season_entries.filter(withdrawn_at=None)
        entered = set(entries.values_list("season", flat=True))
        seasons = queries.open_to(self.user)
        return page((show_open_season(each, each.pk in entered) for each in seasons), self.request)


class ClubStream(Route):
    @operation(
        "stream_club",
        AS_MEMBER,
        query=StreamQuery,
        codes="too_many_streams",
        responses=stream_of(
            "A message of `event: club` has a `Club`, and of `event: season` a `ListedSeason`."
        ),
    )
    def get(self, id: str, query: Json) -> HttpResponse:
        """Follow a club and its seasons. Get a season again when its `version` has grown."""
        feed = ClubFeed(find_club(id, self.caller).pk, self.caller, self.site, languages.current())
        return EventStream(feed, self.who, self.grant, query["ready"])


class OneSeason(Route):
    @operation("get_season", AS_MEMBER)
    def get(self, id: str) -> SeasonShape:
        """Get a season, with its pairings, its standings and its champion."""
        return show_season(queries.find(id, self.caller))


class JoinSeason(SeasonRoute):
    @operation(
        "join_season",
        PLAYING,
        body=WhichPlayer,
        codes=f"{_ORGANISING} unknown_user season_begun season_full",
    )
    def post(self, id: str, body: Json) -> SeasonShape:
        """Enter a season. An organiser can enter anyone, and in a round robin a latecomer."""
        return self.act(entering.enter, id, **body)


class Withdraw(SeasonRoute):
    @operation(
        "withdraw_from_season",
        PLAYING,
        body=WhichPlayer,
        codes=f"{_ORGANISING} not_entered",
    )
    def post(self, id: str, body: Json) -> SeasonShape:
        """Withdraw. Once the season has begun, that resigns my games and forfeits the rest."""
        return self.act(entering.withdraw, id, **body)


class StartSeason(SeasonRoute):
    pool = "slow"  # it may deal a hundred games

    @operation("start_season", PLAYING, codes=f"{_ORGANISING} too_few_players")
    def post(self, id: str) -> SeasonShape:
        """Make the draw, and deal the first games. If it has begun already, nothing changes."""
        return self.act(organising.start, id)


class CancelSeason(SeasonRoute):
    @operation("cancel_season", PLAYING, codes=_ORGANISING)
    def post(self, id: str) -> SeasonShape:
        """Call a season off. Its running games can be finished, and count for nothing."""
        return self.act(organising.cancel, id)


class AwardPairing(SeasonRoute):
    @operation("award_pairing", PLAYING, body=Award, codes=f"{_ORGANISING} cannot_rule")
    def post(self, id: str, pairing_id: str, body: Json) -> SeasonShape:
        """Decide a pairing. Its games are set aside, and every member sees who did this."""
        return self.act(rulings.award, id, pairing_id=pairing_id, **body)


class ReplayPairing(SeasonRoute):
    @operation("replay_pairing", PLAYING, codes=f"{_ORGANISING} cannot_rule")
    def post(self, id: str, pairing_id: str) -> SeasonShape:
        """Have a pairing played again. Its games are set aside, as for an award."""
        return self.act(rulings.replay, id, pairing_id=pairing_id)


class SeasonSheet(Route):
    pool = "slow"

    @operation(
        "get_season_csv",
        AS_MEMBER._replace(cached=False),
        query=SheetQuery,
        responses={(200, "text/csv"): str},
    )
    def get(self, id: str, query: Json) -> HttpResponse:
        """Download a season's cross-table, or its bracket, as CSV."""
        season = queries.find(id, self.caller)
        table = query.get("table", "bracket" if season.format == KNOCKOUT else "cross_table")
        content = spreadsheet.whole(SHEETS[table](show_season(season)))
        return HttpResponse(
            content, "text/csv; charset=utf-8", headers=attachment(f"season-{id}.{table}.csv")
        )


class SeasonExport(Route):
    pool = "slow"

    @operation(
        "export_season",
        Needs("export", sign_in=False, allowance=COSTLY),
        query=ManyExportQuery,
        responses=MANY_EXPORTS,
    )
    def get(self, id: str, query: Json) -> Streamed:
        """Export a season's games as I may see them, oldest first. In JSON, each is a line."""
        format, ending = chosen_format(self.request, MANY_GAMES, query)
        paired = PairedGame.objects.filter(pairing__season=queries.find(id, self.caller))
        games = Game.objects.filter(pk__in=paired.values("game"))
        content = format.write(exporting.many(games, self.user, format.needs_summary))
        return download(content, format.media_type, f"season-{id}{ending}", query["gzip"])

from django.db.models import Count

from accounts.api.route import Route
from common.api.allowances import COSTLY
from common.api.fields import Flag, OneOf, Strict, Text
from common.api.operations import READING, Needs, operation
from common.api.pages import Cursor, PageQuery, page
from common.shapes import Page
from common.values import Json
from games.api.shapes import ListedGameShape, show_row
from games.clubs import membership, queries, results
from games.clubs.shapes import (
    ClubShape,
    ListedClubShape,
    WinsShape,
    invite_url,
    show_club,
    show_listed_club,
)
from games.log.access import GameState
from games.models import FINISHED
from games.sharing.addresses import qr_code
from games.sharing.api import QrCodeShape

TAG = "clubs"

# To someone who has not signed in there is no such club, as for any other outsider.
AS_MEMBER = READING._replace(sign_in=False)
PLAYING = Needs("play")


class ClubName(Strict):
    name = Text(max_length=200, help_text="Up to 32 characters.")


class ClubCode(Strict):
    code = Text(required=False, default="", max_length=100, help_text="The club's `invite_code`.")


class MemberChange(Strict):
    organiser = Flag()


class ClubGamesQuery(PageQuery):
    status = OneOf(results.STATUSES, default=FINISHED)


class Clubs(Route):
    @operation("list_clubs", READING)
    def get(self) -> Page[ListedClubShape]:
        """List my clubs, in the order in which I joined them."""
        mine = self.user.memberships.select_related("club").order_by("pk")
        counted = mine.annotate(size=Count("club__members"))
        return page((show_listed_club(own.club, own.size, own) for own in counted), self.request)

    @operation(
        "create_club",
        Needs("play", allowance=COSTLY),
        body=ClubName,
        status=201,
        codes="too_many_clubs",
    )
    def post(self, body: Json) -> ClubShape:
        """Found a club, with me as its organiser."""
        club = membership.found(self.user, **body)
        self.headers["Location"] = f"{self.request.path_info}/{club.pk}"
        return show_club(club, self.user, self.site)


class OneClub(Route):
    @operation("get_club", AS_MEMBER, query=ClubCode, codes="removed_from_club")
    def get(self, id: str, query: Json) -> ClubShape:
        """Get a club of mine. Its code shows anyone its name and its size."""
        return show_club(queries.find(id, self.caller, **query), self.caller, self.site)

    @operation("rename_club", PLAYING, body=ClubName, codes="not_organiser")
    def patch(self, id: str, body: Json) -> ClubShape:
        """Rename a club."""
        return show_club(membership.rename(id, self.user, **body), self.user, self.site)


class JoinClub(Route):
    @operation(
        "join_club", PLAYING, body=ClubCode, codes="removed_from_club club_full too_many_clubs"
    )
    def post(self, id: str, body: Json) -> ClubShape:
        """Join a club. If I am a member already, nothing changes."""
        return show_club(membership.join(id, self.user, **body), self.user, self.site)


class ClubLink(Route):
    @operation("replace_club_link", PLAYING, codes="not_organiser")
    def post(self, id: str) -> ClubShape:
        """Replace a club's link. The old one stops working."""
        return show_club(membership.replace_link(id, self.user), self.user, self.site)


class ClubQrCode(Route):
    @operation("get_club_qr_code", Needs("read", allowance=COSTLY), codes="not_organiser")
    def get(self, id: str) -> QrCodeShape:
        """Get a QR code of a club's link."""
        club = queries.find(id, self.user)
        queries.check_organiser(id, self.user)
        url = invite_url(club, self.site)
        return {"url": url, "svg": qr_code(url)}


class OneMember(Route):
    _CODES = "not_organiser last_organiser unknown_user"

    @operation("change_member", PLAYING, body=MemberChange, codes=_CODES)
    def patch(self, id: str, player_id: str, body: Json) -> ClubShape:
        """Make a member an organiser, or an ordinary member again."""
        return show_club(membership.appoint(id, self.user, player_id, **body), self.user, self.site)

    @operation("remove_member", PLAYING, status=204, codes=_CODES)
    def delete(self, id: str, player_id: str) -> None:
        """Remove a member, or with my own id leave. She forfeits what is left of its seasons."""
        membership.remove(id, self.user, player_id)


class ClubGames(Route):
    @operation("list_club_games", AS_MEMBER, query=ClubGamesQuery)
    def get(self, id: str, query: Json) -> Page[ListedGameShape]:
        """List a club's results, the latest first, or the games that are being played."""
        games, last = results.games_of(queries.find(id, self.caller), **query)
        shown = [show_row(GameState(game, None), self.caller, self.site) for game in games]
        return page(shown, self.request, cursor=last and Cursor.write(last))


class HeadToHead(Route):
    pool = "slow"

    @operation("list_club_wins", AS_MEMBER)
    def get(self, id: str) -> Page[WinsShape]:
        """List who has beaten whom among the members, in the club's latest 10,000 games."""
        wins = results.wins_among_members(queries.find(id, self.caller))
        rows = (WinsShape(winner=a, loser=b, games=count) for (a, b), count in sorted(wins.items()))
        return page(rows, self.request)

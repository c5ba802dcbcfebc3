"""A club, as one reader may see it."""

from typing import Annotated, TypedDict

from accounts.models import User
from common.shapes import Url
from common.values import Time, timestamp
from games.clubs.models import Club, Member


class MemberShape(TypedDict):
    player_id: str
    name: str
    guest: Annotated[bool, "A guest's name may be anyone's."]
    bot_account: bool
    organiser: bool
    joined_at: Time


class ListedClubShape(TypedDict):
    id: str
    name: str
    member_count: int
    role: Annotated[str | None, ("organiser", "member"), "Mine. Null if I only have its link."]
    created_at: Time


class ClubShape(ListedClubShape):
    members: Annotated[list[MemberShape], "In order of joining. Empty until I have joined."]
    invite_code: Annotated[str | None, "For organisers only."]
    invite_url: Annotated[Url | None, "For organisers only."]


class WinsShape(TypedDict):
    """How often one member has beaten another."""

    winner: Annotated[str, "A `player_id`."]
    loser: Annotated[str, "A `player_id`."]
    games: int


def show_listed_club(club: Club, member_count: int, own: Member | None) -> ListedClubShape:
    return {
        "id": club.pk,
        "name": club.name,
        "member_count": member_count,
        "role": None if own is None else "organiser" if own.organiser else "member",
        "created_at": timestamp(club.created_at),
    }


def show_club(club: Club, user: User | None, site: str) -> ClubShape:
    members = list(club.members.select_related("user"))
    own = next((member for member in members if member.user == user), None)
    code = club.invite_code if own and own.organiser else None
    return {
        **show_listed_club(club, len(members), own),
        "members": [_show_member(member) for member in members if own],
        "invite_code": code,
        "invite_url": invite_url(club, site) if code else None,
    }


def invite_url(club: Club, site: str) -> Url:
    return Url(f"{site}/clubs/{club.pk}?code={club.invite_code}")


def _show_member(member: Member) -> MemberShape:
    return {
        "player_id": member.user_id,
        "name": member.user.shown_name,
        "guest": member.user.is_guest,
        "bot_account": member.user.is_bot,
        "organiser": member.organiser,
        "joined_at": timestamp(member.joined_at),
    }

"""Finding clubs and their members. To an outsider there is no such club."""

from secrets import compare_digest

from accounts.models import User
from common.messages import say
from common.refusals import Refusal
from games.clubs.models import Club, Member
from games.log.access import is_member


def find(club_id: str, user: User | None, code: str = "", *, lock: bool = False) -> Club:
    clubs = Club.objects.select_for_update(no_key=True) if lock else Club.objects.all()
    club = clubs.filter(pk=club_id).first()
    if club and is_member(user, club_id):
        return club
    if club and _opens(club, code):
        if user and club.removals.filter(user=user).exists():
            why = say("You were removed from this club. Only a new link lets you in again.")
            raise Refusal("removed_from_club", why)
        return club
    if code:
        why = say("There is no such club, or its link has been replaced.")
    else:
        why = say("There is no such club, or you are not a member.")
    raise Refusal("not_found", why)


def find_to_organise(club_id: str, user: User) -> Club:
    club = find(club_id, user, lock=True)
    check_organiser(club_id, user)
    return club


def is_organiser(club_id: str, user: User) -> bool:
    return user.memberships.filter(club=club_id, organiser=True).exists()


def check_organiser(club_id: str, user: User) -> None:
    if not is_organiser(club_id, user):
        raise Refusal("not_organiser", say("Only an organiser of the club may do this."))


def find_member(club_id: str, player_id: str) -> Member:
    """Her row is locked, so she cannot leave before the commit."""
    members = Member.objects.select_for_update(of=["self"]).select_related("user")
    if member := members.filter(club=club_id, user=player_id).first():
        return member
    raise Refusal("unknown_user", say("No member of the club has that id."), "player_id")


def _opens(club: Club, code: str) -> bool:
    return compare_digest(club.invite_code.encode(), code.encode()) and club.members.exists()

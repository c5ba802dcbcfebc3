"""What happens in a club. Subscribers run in the transaction that causes it."""

from dataclasses import dataclass

from accounts.models import User


@dataclass(frozen=True)
class MemberLeft:
    club_id: str
    user_id: str
    removed_by: User | None


@dataclass(frozen=True)
class OrganiserStoodDown:
    """She is an ordinary member again, by her own choice or by another organiser's."""

    club_id: str
    user_id: str


@dataclass(frozen=True)
class ClubChanged:
    """Its name, its members or one of its seasons."""

    club_id: str

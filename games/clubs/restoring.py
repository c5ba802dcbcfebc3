"""Whoever has left a club since a backup stays out, and a link that was replaced stays so."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from accounts.ids import new_id
from games.clubs import membership
from games.clubs.models import Club, Member, Removal


class Rolls(NamedTuple):
    codes: Mapping[str, str]
    organises: Mapping[tuple[str, str], bool]  # for each club and member
    removals: list[tuple[str, str]]


def read() -> Rolls:
    members = Member.objects.values_list("club", "user", "organiser")
    return Rolls(
        dict(Club.objects.values_list("pk", "invite_code")),
        {(club, user): organiser for club, user, organiser in members},
        list(Removal.objects.values_list("club", "user")),
    )


def apply(rolls: Rolls, known: Collection[str]) -> None:
    """`known` are the people who are in both databases. Others stay as the backup has them."""
    for member in list(Member.objects.all()):
        if member.user_id not in known:
            continue
        if (organiser := rolls.organises.get((member.club_id, member.user_id))) is None:
            membership.drop(member)
        else:
            Member.objects.filter(pk=member.pk).update(organiser=organiser)
    for club in Club.objects.filter(pk__in=rolls.codes):
        club.invite_code = rolls.codes[club.pk]
        club.save()
        club.removals.all().delete()
        for user in (user for at, user in rolls.removals if at == club.pk and user in known):
            club.removals.create(user_id=user)
        membership.keep_an_organiser(club.pk)


def replace_all_links() -> None:
    for club_id in Club.objects.values_list("pk", flat=True):
        Club.objects.filter(pk=club_id).update(invite_code=new_id())

"""Founding a club, joining it, organising it and leaving it."""

from django.db import transaction

from accounts import names
from accounts.facts import AccessChanged
from accounts.ids import new_id
from accounts.models import BANNED, User
from common.facts import publish
from common.messages import say
from common.refusals import Refusal
from games.clubs import queries
from games.clubs.facts import ClubChanged, MemberLeft, OrganiserStoodDown
from games.clubs.models import MOST_CLUBS, MOST_MEMBERS, Club, Member, Removal


@transaction.atomic
def found(user: User, name: str) -> Club:
    _check_room_for(user)
    club = Club.objects.create(name=names.read_title(name))
    club.members.create(user=user, organiser=True)
    return club


@transaction.atomic
def join(club_id: str, user: User, code: str) -> Club:
    club = queries.find(club_id, user, code, lock=True)
    if club.members.filter(user=user).exists():
        return club
    if club.members.count() >= MOST_MEMBERS:
        raise Refusal("club_full", say("A club may have {most} members.", most=MOST_MEMBERS))
    _check_room_for(user)
    club.members.create(user=user)
    publish(ClubChanged(club.pk))
    return club


@transaction.atomic
def rename(club_id: str, user: User, name: str) -> Club:
    club = queries.find_to_organise(club_id, user)
    club.name = names.read_title(name)
    club.save()
    publish(ClubChanged(club.pk))
    return club


@transaction.atomic
def replace_link(club_id: str, user: User) -> Club:
    club = queries.find_to_organise(club_id, user)
    club.invite_code = new_id()
    club.save()
    club.removals.all().delete()
    publish(ClubChanged(club.pk))
    return club


@transaction.atomic
def appoint(club_id: str, user: User, player_id: str, organiser: bool) -> Club:
    club = queries.find_to_organise(club_id, user)
    member = queries.find_member(club_id, player_id)
    if not organiser:
        _check_not_last_organiser(member)
    member.organiser = organiser
    member.save()
    if not organiser:
        publish(OrganiserStoodDown(club_id, player_id))
    publish(ClubChanged(club.pk))
    return club


@transaction.atomic
def remove(club_id: str, user: User, player_id: str) -> None:
    """Anyone may remove herself. The club ends as its last member goes."""
    club = queries.find(club_id, user, lock=True)
    if player_id != user.pk:
        queries.check_organiser(club_id, user)
    member = queries.find_member(club_id, player_id)
    if club.members.count() > 1:
        _check_not_last_organiser(member)
    if player_id == user.pk:
        drop(member)
    else:
        club.removals.create(user=member.user)
        drop(member, removed_by=user)


def leave_all(user: User) -> None:
    """A banned player knows her clubs' links, which would let her into a closed site again."""
    _lock_clubs_of(user)
    for member in user.memberships.all():
        if user.closed_as == BANNED:
            Club.objects.filter(pk=member.club_id).update(invite_code=new_id())
        drop(member)


def drop(member: Member, removed_by: User | None = None) -> None:
    """Take a member out of a locked club."""
    member.delete()
    keep_an_organiser(member.club_id)
    publish(
        MemberLeft(member.club_id, member.user_id, removed_by),
        AccessChanged(member.user_id),
        ClubChanged(member.club_id),
    )


def keep_an_organiser(club_id: str) -> None:
    """If a club has none, its longest-standing member takes over."""
    members = Member.objects.filter(club=club_id)
    if not members.filter(organiser=True).exists():
        members.filter(pk__in=members.values("pk")[:1]).update(organiser=True)


def hand_over(other: User, kept: User) -> None:
    """Give one player another's places in clubs. Her removals come too, as blocks do."""
    _lock_clubs_of(other)
    organised = other.memberships.filter(organiser=True).values("club")
    kept.memberships.filter(club__in=organised).update(organiser=True)
    publish(*(ClubChanged(member.club_id) for member in other.memberships.all()))
    other.memberships.exclude(club__in=kept.memberships.values("club")).update(user=kept)
    removals = other.removals.exclude(club__in=kept.memberships.values("club"))
    Removal.objects.bulk_create(
        [Removal(club_id=each.club_id, user=kept) for each in removals], ignore_conflicts=True
    )


def prune() -> None:
    Club.objects.filter(members=None).delete()


def _lock_clubs_of(user: User) -> None:
    clubs = Club.objects.filter(pk__in=user.memberships.values("club"))
    list(clubs.order_by("pk").select_for_update(no_key=True))


def _check_room_for(user: User) -> None:
    if user.memberships.count() >= MOST_CLUBS:
        raise Refusal(
            "too_many_clubs", say("You may be in {most} clubs. Leave one first.", most=MOST_CLUBS)
        )


def _check_not_last_organiser(member: Member) -> None:
    organisers = Member.objects.filter(club=member.club_id, organiser=True)
    if not organisers.exclude(pk=member.pk).exists():
        raise Refusal(
            "last_organiser", say("A club needs an organiser. Make another member one first.")
        )

"""A club's channel. It belongs to the organiser who set it, since she may be its only reader.

So it ends with her place as an organiser, and with whatever ends her own channels.
"""

from django.db import transaction
from django.db.models import QuerySet

from accounts.facts import LockedOut
from accounts.models import User
from accounts.owners import Owner
from common.messages import say
from common.refusals import Refusal
from games.clubs import queries
from games.clubs.facts import MemberLeft, OrganiserStoodDown
from games.clubs.models import Member
from games.notices import outbox
from games.notices.chat_apps import channels
from games.notices.kinds import CHANNEL_ENDED
from games.notices.models import ChatChannel, Notice
from games.notices.preferences import read_language


def look(club_id: str, user: User) -> ChatChannel | None:
    queries.find(club_id, user)
    queries.check_organiser(club_id, user)
    return ChatChannel.objects.filter(club_id=club_id).first()


def put(
    club_id: str, owner: Owner, kind: str, language: str, url: str | None = None
) -> ChatChannel:
    """Telegram may be asked for its bot's name, so the club is locked only after that."""
    look(club_id, owner.user)
    channel = channels.unsaved(owner, kind, url, club_id)
    channel.language = read_language(language)
    with transaction.atomic():
        remove(club_id, owner.user)
        channel.save(force_insert=True)
    return channel


@transaction.atomic
def remove(club_id: str, user: User) -> None:
    queries.find_to_organise(club_id, user)
    _delete(ChatChannel.objects.filter(club_id=club_id))


def send_test(club_id: str, user: User) -> None:
    if (channel := look(club_id, user)) is None:
        raise Refusal("not_found", say("This club has no channel."))
    channels.send_test(channel, user)


def hand_over(other: User, kept: User) -> None:
    """In a merge, they go with her places as an organiser."""
    hers = other.channels.exclude(club_id=None)
    Notice.objects.filter(deliveries__chat__in=hers).update(user=kept)
    hers.update(user=kept)


def organiser_gone(fact: MemberLeft | OrganiserStoodDown) -> None:
    _end(ChatChannel.objects.filter(club_id=fact.club_id, user=fact.user_id))


def locked_out(fact: LockedOut) -> None:
    _end(fact.user.channels.exclude(club_id=None))


def _end(ended: QuerySet[ChatChannel]) -> None:
    """Nobody asked for this, so the organisers are told."""
    for channel in _delete(ended):
        for member in Member.objects.filter(club=channel.club_id, organiser=True):
            outbox.send_now(member.user, CHANNEL_ENDED, {"club": channel.club_id})


def _delete(doomed: QuerySet[ChatChannel]) -> list[ChatChannel]:
    """They are locked first, since a season may be adding news for them."""
    found = list(doomed.select_for_update())
    doomed.delete()
    return found

"""Making one player of two, as when a guest came again on a new phone.

Logs name only seats, so no event changes. The player who gives way stays as a closed account,
which keeps its seat in any game that the two played against each other.
"""

from django.db import transaction

from accounts.models import MERGED, Block, User
from common.messages import say
from common.refusals import Refusal
from games.archive import importing
from games.clocks import vacations
from games.clubs import membership
from games.daily import tries
from games.log import changes, pipeline
from games.members import bot_accounts, closing
from games.notices import outbox
from games.notices.chat_apps.channels import MAX_CHANNELS
from games.notices.clubs import channel
from games.notices.devices import MAX_DEVICES
from games.notices.models import own_channels
from games.ratings import keeping
from games.rulebooks import saving
from games.seasons import entering


@transaction.atomic
def merge(other: User, kept: User, *, with_address: bool = False) -> None:
    """An address can reset a password, so only the player herself may bring hers, and her phone."""
    both = User.objects.select_for_update(no_key=True).filter(pk__in=[other.pk, kept.pk])
    if len(both.filter(closed_as="").order_by("pk")) < 2:
        raise Refusal("invalid", say("A merge takes two players, of whom neither is closed."))
    changes.mark_all(changes.seated(other, kept))  # blocks move too, and may hide chat in either's
    vacations.end_all(other)
    _move_games(other, kept)
    _move_blocks(other, kept)
    importing.hand_over(other, kept)
    saving.hand_over(other, kept)
    keeping.hand_over(other, kept)
    membership.hand_over(other, kept)
    entering.hand_over(other, kept)
    tries.hand_over(other, kept)
    channel.hand_over(other, kept)
    outbox.hand_over(other, kept)
    other.admitted.update(by=kept)
    User.objects.filter(merged_into=other).update(merged_into=kept)
    if with_address:
        _move_address(other, kept)
    other.merged_into, other.email, other.mail_to = kept, "", ""
    other.save(update_fields=["merged_into", "email", "mail_to"])
    closing.close(other, MERGED)


def _move_games(other: User, kept: User) -> None:
    seats = other.seat_set.exclude(game__in=kept.seat_set.values("game"))
    moved = seats.values("game")
    still_open = list(closing.open_games(other).filter(pk__in=moved))
    other.message_set.filter(game__in=moved).update(user=kept)
    other.notices.filter(topic__in=moved).update(user=kept)
    for game_id in moved.values_list("game", flat=True):
        changes.remove(game_id, other.pk)
        changes.add(game_id, [kept.pk])
    seats.update(user=kept)
    bot_accounts.mark(kept, kept.is_bot)
    vacations.cover(still_open, kept)
    for game in still_open:
        pipeline.announce(game)


def _move_blocks(other: User, kept: User) -> None:
    """Those against her come along too, or a merge would be a way round them."""
    hers = [Block(user=kept, blocked_id=each.blocked_id) for each in other.blocks.all()]
    theirs = [
        Block(user_id=each.user_id, blocked=kept) for each in Block.objects.filter(blocked=other)
    ]
    pair = {other.pk, kept.pk}
    wanted = [each for each in (*hers, *theirs) if not {each.user_id, each.blocked_id} <= pair]
    Block.objects.bulk_create(wanted, ignore_conflicts=True)


def _move_address(other: User, kept: User) -> None:
    if not kept.email:
        kept.email, kept.mail_to = other.email, other.mail_to
        kept.save(update_fields=["email", "mail_to"])
    room = max(MAX_DEVICES - kept.devices.count(), 0)
    other.devices.filter(pk__in=other.devices.values("pk")[:room]).update(user=kept)
    room = max(MAX_CHANNELS - own_channels(kept).count(), 0)
    new = other.channels.exclude(address__in=own_channels(kept).values("address"))
    other.channels.filter(pk__in=new.values("pk")[:room]).update(user=kept)

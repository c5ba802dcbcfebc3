"""Writing, reading and muting messages."""

import unicodedata
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet

from accounts import blocks, throttle
from accounts.models import Block, User
from common.facts import publish
from common.messages import say
from common.refusals import Invalid, Refusal
from games.chat.models import Message
from games.log import pipeline
from games.log.access import GameState, check_dealt, find_seat, state_of
from games.log.facts import MessageSent
from games.models import Seat

MAX_LENGTH = 500
MAX_MESSAGES = 2000
_PACE = throttle.Limit(say("Too many messages."), 20, timedelta(minutes=1))


@transaction.atomic
def post(game_id: str, user: User, text: str) -> GameState:
    game, own = find_seat(game_id, user)
    check_dealt(game)
    text = _read(text)
    if game.season_id and blocks.kept_apart_from(user) & {seat.user_id for seat in game.seats}:
        raise Refusal("blocked", say("This game has no chat: one of you blocks the other."))
    if game.messages >= MAX_MESSAGES:
        raise Refusal("chat_full", say("A game's chat holds {most:,} messages.", most=MAX_MESSAGES))
    throttle.spend((_PACE, f"{user.pk} {game.pk}"))
    game.messages += 1
    game.save(update_fields=["messages"])
    Message.objects.create(game=game, number=game.messages, user=user, text=text)

    blockers = blocks.blockers_of(user)
    deaf = [seat for seat in game.seats if seat.chat_muted or seat.user_id in blockers]
    for seat in (own, *(seat for seat in deaf if seat.chat_read == game.messages - 1)):
        seat.chat_read = game.messages
        seat.save(update_fields=["chat_read"])
    hearers = [seat for seat in game.seats if seat.user and seat is not own and seat not in deaf]
    publish(MessageSent(game, hearers))
    pipeline.announce(game)
    return state_of(game)


@transaction.atomic
def adjust(
    game_id: str, user: User, seen: int | None = None, muted: bool | None = None
) -> GameState:
    game, seat = find_seat(game_id, user)
    check_dealt(game)
    seat.chat_read = max(seat.chat_read, min(seen or 0, game.messages))
    seat.chat_muted = seat.chat_muted if muted is None else muted
    seat.save(update_fields=["chat_read", "chat_muted"])
    pipeline.announce(game, only=user)
    return state_of(game)


def heard_by(seat: Seat, after: int) -> QuerySet[Message]:
    messages = Message.objects.filter(game=seat.game_id, number__gt=after).select_related("user")
    if seat.chat_muted:
        return messages.filter(user=seat.user_id)
    return messages.exclude(user__in=Block.objects.filter(user=seat.user_id).values("blocked"))


def skip_unheard(seat: Seat) -> None:
    """Mark as read whatever is hidden from a seat, up to the first message that is not."""
    first = heard_by(seat, seat.chat_read).first()
    upto = first.number - 1 if first else seat.game.messages
    Seat.objects.filter(pk=seat.pk, chat_read__lt=upto).update(chat_read=upto)


def _read(typed: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", typed).split())
    if not 1 <= len(text) <= MAX_LENGTH:
        raise Invalid("text", say("A message has 1 to {most} characters.", most=MAX_LENGTH))
    if any(unicodedata.category(letter) == "Cc" for letter in text):
        raise Invalid("text", say("A message may not hold control characters."))
    return text

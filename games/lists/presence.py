"""Whether a live game's host is at its table. Whoever joins one wants to play at once."""

from datetime import timedelta

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from accounts.models import User
from games.catalog import GAMES
from games.models import WAITING, Game, Seat

GONE_AFTER = timedelta(seconds=20)
_NOTED_EVERY = timedelta(seconds=4)  # a live game's stream looks every five


def note(game: Game, reader: User | None) -> None:
    if game.status == WAITING and game.rules.live and game.seat_of(reader) is game.seats[0]:
        now = timezone.now()
        if not game.host_seen_at or game.host_seen_at < now - _NOTED_EVERY:
            Game.objects.filter(pk=game.pk).update(host_seen_at=now)


def can_begin() -> Q:
    """A program is taken to be always there."""
    by_turns = Q(name__in=[name for name, rules in GAMES.items() if not rules.live])
    by_a_program = Exists(Seat.objects.filter(game=OuterRef("pk"), number=0, bot_account=True))
    return by_turns | Q(host_seen_at__gt=timezone.now() - GONE_AFTER) | Q(by_a_program)

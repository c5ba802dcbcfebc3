"""The order of a deal's tries: wins by their points, and then the rest by the cards left."""

from django.db.models import Case, Count, F, IntegerField, Q, When

from accounts import blocks
from accounts.models import User
from games.clubs.models import Club
from games.daily.models import Deal, Try
from games.models import Seat

_MERIT = Case(When(won=True, then="points"), default=-F("cards_left"), output_field=IntegerField())


class Ranking:
    """Every try that counts has a place in it, even if a block hides it from a reader."""

    def __init__(self, deal: Deal, bot_accounts: bool, club: Club | None) -> None:
        programs = Seat.objects.filter(game__daily_try__deal=deal.pk, bot_account=True)
        by_a_program = Q(game__in=programs.values("game")) | Q(user__is_bot=True)
        tries = Try.objects.filter(deal=deal.pk, won__isnull=False, user__closed_as="")
        tries = tries.filter(by_a_program if bot_accounts else ~by_a_program)
        if club:
            tries = tries.filter(user__in=club.members.values("user"))
        self._tries = tries.annotate(merit=_MERIT).select_related("user")
        self._tally = list(self._tries.values_list("won", "merit").annotate(Count("pk")))

    @property
    def size(self) -> int:
        return sum(count for *_, count in self._tally)

    def page(self, reader: User | None, skip: int, limit: int) -> list[tuple[int, Try]]:
        shown = self._tries.exclude(user__in=blocks.kept_apart_from(reader) if reader else ())
        found = shown.order_by("-won", "-merit", "game__updated_at", "pk")[skip : skip + limit]
        return [(self._rank(each.won, each.merit), each) for each in found]

    def place_of(self, user: User) -> tuple[int, Try] | None:
        hers = self._tries.filter(user=user).first()
        return (self._rank(hers.won, hers.merit), hers) if hers else None

    def _rank(self, *standing: int | None) -> int:
        return 1 + sum(count for won, merit, count in self._tally if (won, merit) > standing)

"""Finding games by an opponent's name. It is done in Python, since SQLite folds only ASCII."""

from collections.abc import Callable

from django.db.models import Count, Q, QuerySet

from accounts import names
from accounts.models import User
from games.models import FORMER_PLAYER, Game, Seat

_MOST_BOTS = 12


def called(games: QuerySet[Game], user: User, name: str) -> QuerySet[Game]:
    """Give the games against someone of this whole name, in any case."""
    wanted = names.key(name)
    return _against(games, user, lambda each: names.key(each) == wanted)


def containing(games: QuerySet[Game], user: User, part: str) -> QuerySet[Game]:
    """Give the games against someone whose name has this in it, with or without accents."""
    wanted = names.unaccented(part)
    return _against(games, user, lambda each: wanted in names.unaccented(each))


def _against(games: QuerySet[Game], user: User, fits: Callable[[str], bool]) -> QuerySet[Game]:
    others = Seat.objects.filter(game__in=games).exclude(user=user).order_by()
    here, brought = others.filter(game__importer=None), others.filter(imported__you=False)
    people = here.exclude(user=None).values_list("user", "user__name").distinct()
    levels = others.exclude(bot="").values_list("bot", flat=True).distinct()
    found = Q(user__in=[pk for pk, name in people if fits(name)])
    found |= Q(bot__in=[level for level in levels if fits(level) or fits(f"{level} bot")])
    for level in levels:  # several of one level are numbered
        number = next((n for n in range(1, _MOST_BOTS + 1) if fits(f"{level} bot {n}")), None)
        if number:
            alike = others.filter(bot=level).values("game").annotate(count=Count("pk"))
            found |= Q(game__in=alike.filter(count__gte=max(number, 2)).values("game"))
    seats = brought.values_list("game", "imported")
    found |= Q(game__in={game for game, imported in seats if fits(imported["name"])})
    if fits(FORMER_PLAYER):
        found |= Q(user=None, bot="", joined=True, game__importer=None)
    return games.filter(pk__in=others.filter(found).values("game"))

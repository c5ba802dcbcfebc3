"""Making links to a game, and ending them. `Game.shared` changes with them, under its lock."""

from collections.abc import Collection
from secrets import compare_digest

from django.db import transaction
from django.db.models import QuerySet

from accounts.facts import LockedOut
from accounts.models import User
from common.messages import say
from common.refusals import Refusal
from games.log import pipeline, store
from games.log.access import check_unsealed, find_seat, secrets_are_open
from games.models import Game
from games.sharing.models import REPLAY, WATCH, Link


def of(game: Game) -> QuerySet[Link]:
    return Link.objects.filter(seat__game=game.pk).select_related("seat").order_by("created_at")


def with_code(game: Game, code: str) -> Link | None:
    fitting = (link for link in of(game) if compare_digest(link.code.encode(), code.encode()))
    return next(fitting, None)


@transaction.atomic
def make(game_id: str, user: User, kind: str) -> Link:
    """A seat has one link of each kind, so a repeated request gives the same one."""
    game, seat = find_seat(game_id, user)
    check_unsealed(game, "cannot_share")
    if kind == WATCH and not game.seq:
        raise Refusal("cannot_share", say("A game can be shared once its cards are dealt."))
    if kind == REPLAY and not secrets_are_open(game):
        raise Refusal("cannot_share", say("A replay can be shared once the game is over."))
    link, _ = Link.objects.get_or_create(seat=seat, kind=kind)
    _tell(game)
    return link


@transaction.atomic
def end(game_id: str, user: User, link_id: str) -> None:
    """Any player may end any link."""
    game, _ = find_seat(game_id, user)
    if not of(game).filter(pk=link_id).delete()[0]:
        raise Refusal("not_found", say("There is no such link, or it has been ended."))
    _tell(game)


@transaction.atomic
def end_all(game_id: str, user: User) -> None:
    game, _ = find_seat(game_id, user)
    of(game).delete()
    _tell(game)


def end_those_of(user: User) -> None:
    _end(Link.objects.filter(seat__user=user))


def locked_out(fact: LockedOut) -> None:
    """Her account is closed, or was in hands that may have made links."""
    end_those_of(fact.user)


def keep_only(link_ids: Collection[str]) -> None:
    """End those that a restored backup has brought back."""
    for link_id in set(Link.objects.values_list("pk", flat=True)).difference(link_ids):
        _end(Link.objects.filter(pk=link_id))


@transaction.atomic
def _end(links: QuerySet[Link]) -> None:
    for game_id in sorted(set(links.values_list("seat__game", flat=True))):
        if game := store.load(game_id, lock=True):
            links.filter(seat__game=game_id).delete()
            _tell(game)


def _tell(game: Game) -> None:
    """The players' streams pass this on, and those of an ended link find that they must stop."""
    game.shared = of(game).exists()
    game.save(update_fields=["shared"])
    pipeline.announce(game)

"""A player's one try at a deal: its start, its result, and its day's close."""

from typing import Any

from django.db import transaction

from accounts.models import User
from games.daily import deals
from games.daily.models import Deal, Try
from games.engine.rules import EXPERT, Rules
from games.engine.standings import CALLED_OFF, standings
from games.log import changes, days
from games.log.access import GameState, find, state_of
from games.log.facts import GameFinished
from games.models import Game, Seat
from games.seating.seats import deal_if_full, save_new

_PLAYER = 0  # the seat


@transaction.atomic
def start(game_id: str, user: User, rules: Rules[Any]) -> GameState:
    """Give someone's try at today's deal. It has this id only if it is new."""
    User.objects.select_for_update(no_key=True).get(pk=user.pk)  # so two at once make one game
    deal = deals.of_today(rules)
    if begun := Try.objects.filter(deal=deal, user=user).first():
        return state_of(find(begun.game_id, user))
    game, table = state = deal_if_full(_seated(game_id, user, deal))
    assert table
    cards = deal.rules.cards_left(table.state, _PLAYER)
    Try.objects.create(game=game, deal=deal, user=user, cards=cards)
    return state


def game_finished(fact: GameFinished) -> None:
    """A try that ends after the close has no result, since its cards were known by then."""
    day, table = fact.game.daily, fact.table
    assert table.result
    if day and fact.event.at < days.close_of(day) and table.result.reason not in CALLED_OFF:
        Try.objects.filter(game=fact.game).update(
            won=_PLAYER in table.result.winners,
            points=standings(table)[_PLAYER]["points"],
            cards_left=table.rules.cards_left(table.state, _PLAYER),
        )


def announce_closed(user: User) -> None:
    """Mark someone's tries as changed, once their days have closed. No event does that."""
    hers = Try.objects.filter(game__seat__user=user, announced=False, deal__day__lt=days.today())
    if ids := list(hers.values_list("pk", flat=True)):
        with transaction.atomic():
            changes.mark_all(Game.objects.filter(pk__in=ids))
            Try.objects.filter(pk__in=ids).update(announced=True)


def hand_over(giver: User, taker: User) -> None:
    """Of two tries at one deal the earlier stands, since it may have shown the other its cards."""
    both = Try.objects.filter(user__in=[giver, taker]).order_by("game__created_at", "pk")
    tried, later = set(), []
    for pk, deal_id in both.values_list("pk", "deal"):
        if deal_id in tried:
            later.append(pk)
        tried.add(deal_id)
    Try.objects.filter(pk__in=later).update(user=None)
    giver.tries.update(user=taker)


def _seated(game_id: str, user: User, deal: Deal) -> Game:
    game = Game(
        id=game_id,
        name=deal.name,
        rules_version=deal.rules_version,
        options=deal.options,
        public=False,
        secret=deal.secret,
        daily=deal.day,
    )
    game.seats = [
        Seat(game=game, number=number, bot=EXPERT, joined=True, entropy=entropy)
        for number, entropy in enumerate(deals.entropy_for(deal.rules))
    ]
    own = game.seats[_PLAYER]
    own.user, own.bot, own.bot_account = user, "", user.is_bot
    save_new(game)
    return game

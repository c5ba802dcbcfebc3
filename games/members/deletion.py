"""Deleting an account."""

from django.db import transaction
from oauth2_provider.models import Application

from accounts.facts import AccessChanged
from accounts.models import User
from common.facts import publish
from common.messages import say
from games.clubs import membership
from games.log import changes
from games.members.closing import leave_games, open_games
from games.members.models import Deletion
from games.models import FINISHED, FORMER_PLAYER, Game, Seat
from games.play import actions
from games.sharing import links


@transaction.atomic
def delete_account(user: User) -> None:
    """Resign the account's games and erase it, chat too. Logs name only seats, so stay whole."""
    changes.mark_games_of(user, changes.seated(user))
    leave_games(user, actions.resign)
    membership.leave_all(user)
    links.end_those_of(user)
    Game.objects.filter(seat__user=user, seat__number=0).update(rules_name="")  # it may name her
    publish(AccessChanged(user.pk))
    merged = User.objects.filter(merged_into=user).values_list("pk", flat=True)
    Deletion.objects.bulk_create([Deletion(pk) for pk in (user.pk, *merged)], ignore_conflicts=True)
    Seat.objects.filter(user__in=[user.pk, *merged]).update(note="")
    user.delete()


def consequences(user: User) -> list[str]:
    """Say all that deleting an account would do."""
    past, apps = user.seat_set.filter(game__status=FINISHED), Application.objects.filter(user=user)
    counted = [
        say(
            "Open games that are resigned or called off: {count:,}.", count=open_games(user).count()
        ),
        say(
            "Past games in which the name becomes “{name}”: {count:,}.",
            name=FORMER_PLAYER,
            count=past.count(),
        ),
        say(
            "Lines of chat that are erased, for opponents too: {count:,}.",
            count=user.message_set.count(),
        ),
        say("Imported games that are erased: {count:,}.", count=user.imports.count()),
        say("Apps that stop working, for all their users: {count:,}.", count=apps.count()),
        say("Tokens that end: {count:,}.", count=user.tokens.count()),
        say("Webhooks that are erased: {count:,}.", count=user.webhooks.count()),
        say("Devices that get no more notices: {count:,}.", count=user.devices.count()),
        say("Chat apps that get no more notices: {count:,}.", count=user.channels.count()),
        say("Saved rules that are erased: {count:,}.", count=user.saved_rules.count()),
        say("Ratings that are given up: {count:,}.", count=user.ratings.count()),
        say(
            "Clubs that are left, with what remains of their seasons: {count:,}.",
            count=user.memberships.count(),
        ),
        say("Blocks that are lifted: {count:,}.", count=user.blocks.count()),
    ]
    return [
        say("The name, the mail address, the settings and the record of wins are erased."),
        *(line for line in counted if line.values["count"]),
    ]

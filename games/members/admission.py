"""Who may join the site."""

from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.db import transaction

from accounts import throttle
from accounts.models import User
from common.messages import say, sentences
from common.refusals import Refusal
from games.clubs.models import MOST_MEMBERS, Member
from games.members.models import Admission, Invitation
from games.models import WAITING, Seat

_NEWCOMERS = throttle.Limit(
    say("Too many new accounts and guests from your network."), 100, timedelta(hours=1)
)
_NOT_OPEN = {
    "revoked": say("That invitation is revoked."),
    "used up": say("That invitation is used up."),
    "too old": say("That invitation is too old."),
}


def admit(code: str, place: str, make: Callable[[], User]) -> User:
    """Let someone in. A try that is refused, as for a name that is taken, does not count."""
    admissions = Admission.objects.filter(
        pk__in=[] if settings.SIGN_UP == "open" else [_use(code).pk]
    )
    attempts = []
    try:
        attempts = throttle.spend((_NEWCOMERS, place))
        user = make()
    except Refusal:
        throttle.refund(attempts)
        admissions.delete()
        raise
    admissions.update(user=user)
    return user


@transaction.atomic
def _use(code: str) -> Admission:
    """Take a place on the operator's invitation, on a club's link or on a link to a seat."""
    if not code:
        raise _refusal(say("This site is for the invited only."))
    if invitation := Invitation.objects.select_for_update().filter(code=code).first():
        if (state := invitation.state) != "open":
            raise _refusal(_NOT_OPEN[state])
        return invitation.admissions.create(by=invitation.made_by)
    if seat := Seat.objects.filter(game__status=WAITING, joined=False, invite_code=code).first():
        host = {"by": seat.game.seats[0].user}
        admission, is_new = Admission.objects.get_or_create(host, seat_code=code)
        if is_new:
            return admission
        raise _refusal(say("That link has let someone in already. If that was you, sign in."))
    if organiser := Member.objects.filter(club__invite_code=code, organiser=True).first():
        if Admission.objects.filter(club_code=code).count() >= MOST_MEMBERS:
            raise _refusal(_NOT_OPEN["used up"])
        return Admission.objects.create(by=organiser.user, club_code=code)
    raise _refusal(say("That invitation is used, cut short or too old."))


def _refusal(why: str) -> Refusal:
    return Refusal(
        "invitation_needed", sentences(why, say("A player here can send you a link to a game."))
    )

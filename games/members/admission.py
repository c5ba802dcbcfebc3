"""Who may join the site."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta

from django.conf import settings
from django.core import signing

from accounts import throttle
from common.refusals import Refusal
from games.models import WAITING, Seat

INVITATION_LASTS = timedelta(days=7)
_NEWCOMERS = throttle.Limit("new accounts and guests from your network", 100, timedelta(hours=1))


def invitation() -> str:
    return _signer().sign("in")


@contextmanager
def newcomer(code: str, place: str) -> Iterator[None]:
    """Let someone in. A try that is refused, as for a name that is taken, does not count."""
    _check(code)
    attempts = throttle.spend((_NEWCOMERS, place))
    try:
        yield
    except Refusal:
        throttle.refund(attempts)
        raise


def _check(code: str) -> None:
    """Let in the bearer of the operator's invitation, or of a link to a free seat."""
    if settings.SIGN_UP == "open":
        return
    if code and Seat.objects.filter(game__status=WAITING, joined=False, invite_code=code).exists():
        return
    with suppress(signing.BadSignature):
        _signer().unsign(code, INVITATION_LASTS)
        return
    why = "That invitation is used or too old" if code else "This site is for the invited only"
    raise Refusal("invitation_needed", f"{why}. Ask a player here for a link to a game.")


def _signer() -> signing.TimestampSigner:
    return signing.TimestampSigner(salt="invitation", sep=".")

"""Who may join a site that is closed to all but the invited."""

from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.core import signing

from games.engine.rules import Refusal
from games.models import WAITING, Seat

INVITATION_LASTS = timedelta(days=7)


def invitation() -> str:
    return _signer().sign("in")


def check(code: str) -> None:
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

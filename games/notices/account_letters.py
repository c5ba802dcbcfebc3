"""What a notice says, whichever channel carries it, and the notices about an account."""

from collections.abc import Callable, Sequence
from typing import NamedTuple
from urllib.parse import urlsplit

from accounts import addresses, credentials
from accounts.guests import return_path
from accounts.models import User
from common.messages import isolated, say
from games.notices.kinds import WEBHOOK_OFF


class Letter(NamedTuple):
    subject: str
    lead: str
    button: str
    path: str
    recap: Sequence[str] = ()
    games: Sequence[tuple[str, str]] = ()  # of a digest: a line for each, and its path


def _confirmation(user: User) -> Letter:
    """It may go to a stranger, so it holds nothing that a user typed."""
    return Letter(
        say("Confirm your address for Cardpost"),
        say(
            "Open the link and press its button, to get mail about your games. If you did not ask "
            "for this, do nothing, and you will hear no more."
        ),
        say("Confirm this address"),
        f"/confirm/{addresses.confirmation_code(user)}",
    )


def _test(user: User) -> Letter:
    return Letter(
        say("A test from Cardpost"), say("Notices reach you here."), say("Your games"), "/"
    )


def _reset(user: User) -> Letter:
    name = isolated(user.name)
    if user.is_guest:
        return Letter(
            say("Your way back to Cardpost"),
            say(
                "You play as the guest {name}, who has no password. The link signs you in.",
                name=name,
            ),
            say("Your games"),
            return_path(user),
        )
    return Letter(
        say("Reset your Cardpost password"),
        say(
            "Someone asked to reset the password of {name}. The link works once, for an hour. "
            "If it was not you, do nothing.",
            name=name,
        ),
        say("Choose a new password"),
        f"/reset#{credentials.reset_code(user)}",
    )


def _webhook_off(user: User) -> Letter | None:
    """It names only the host, since the rest of an address may be a secret."""
    off = user.webhooks.exclude(off_because="").order_by("created_at")
    lines = [
        say("{label}: {text}", label=urlsplit(each.url).hostname, text=each.off_because)
        for each in off
    ]
    lead = say("It gets no more calls until you switch it on again.")
    subject = say("Cardpost has switched off a webhook of yours")
    return Letter(subject, lead, say("Your webhooks"), "/developers", lines) if lines else None


WRITERS: dict[str, Callable[[User], Letter | None]] = {
    "confirmation": _confirmation,
    "test": _test,
    "reset": _reset,
    WEBHOOK_OFF: _webhook_off,
}

"""What a notice says, whichever channel carries it; and the letters about an account."""

from collections.abc import Sequence
from typing import NamedTuple

from accounts import addresses, credentials
from accounts.guests import return_path
from accounts.models import Notice


class Letter(NamedTuple):
    subject: str
    lead: str
    button: str
    path: str
    recap: Sequence[str] = ()


def about_account(notice: Notice) -> Letter:
    user = notice.user
    if notice.kind == "confirmation":
        # It may go to a stranger, so it holds nothing that a user typed.
        return Letter(
            "Confirm your address for Cardpost",
            "Open the link to get mail about your games. If you did not ask for this, do nothing, "
            "and you will hear no more.",
            "Confirm this address",
            f"/confirm/{addresses.confirmation_code(user)}",
        )
    if notice.kind == "test":
        return Letter("A test from Cardpost", "Notices reach you here.", "Your games", "/")
    if user.is_guest:
        return Letter(
            "Your way back to Cardpost",
            f"You play as the guest {user.name}, who has no password. The link signs you in.",
            "Your games",
            return_path(user),
        )
    return Letter(
        "Reset your Cardpost password",
        f"Someone asked to reset the password of {user.name}. The link works once, for an hour. "
        "If it was not you, do nothing.",
        "Choose a new password",
        f"/reset#{credentials.reset_code(user)}",
    )

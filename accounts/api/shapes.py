"""An account, as its owner sees it."""

from typing import Annotated, TypedDict

from accounts.guests import return_path
from accounts.models import User
from common.shapes import Url
from common.values import Time, timestamp


class AccountShape(TypedDict):
    id: str
    name: str
    username: Annotated[str | None, "Null for a guest."]
    guest: bool
    bot: bool
    return_url: Annotated[Url | None, "Signs a guest in from any browser."]
    email: str | None
    email_confirmed: bool
    mail_to: Annotated[str | None, "The last that was confirmed. Mail goes there."]
    created_at: Time


def show_account(user: User, site: str) -> AccountShape:
    return AccountShape(
        id=user.pk,
        name=user.name,
        username=None if user.is_guest else user.name,
        guest=user.is_guest,
        bot=user.is_bot,
        return_url=Url(site + return_path(user)) if user.is_guest else None,
        email=user.email or None,
        email_confirmed=user.email_confirmed,
        mail_to=user.mail_to or None,
        created_at=timestamp(user.created_at),
    )

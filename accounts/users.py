"""Making, changing and recognising accounts."""

from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction

from accounts import names, passwords
from accounts.errors import AccountError
from accounts.models import User


def sign_up(username: str, password: str, email: str = "", guest: User | None = None) -> User:
    """Make an account. A guest becomes the account, and so keeps her games."""
    user = guest or User()
    user.email = email or user.email
    _rename(user, username)
    user.set_password(passwords.read_new_password(password))
    _save(user)
    return user


def update(
    user: User, username: str | None = None, name: str | None = None, email: str | None = None
) -> None:
    if user.is_guest and username is not None:
        raise AccountError("invalid", "A guest has a name. For a username, make an account.")
    if not user.is_guest and name is not None:
        raise AccountError("invalid", "An account goes by its username. Change that instead.")
    if name is not None:
        user.name = names.read_guest_name(name)
    if username is not None:
        _rename(user, username)
    if email is not None:
        user.email = email
    _save(user)


def check_credentials(username: str, password: str) -> User:
    user = User.objects.named(username)
    if user is None:
        make_password(password)  # take as long as a wrong password does
    elif user.check_password(passwords.tidy(password)):
        return user
    raise AccountError("bad_credentials", "The username or the password is wrong.")


def _rename(user: User, username: str) -> None:
    user.name = names.read_username(username)
    user.username_key = names.key(user.name)


def _save(user: User) -> None:
    try:
        with transaction.atomic():
            user.save(force_update=not user._state.adding)
    except IntegrityError:
        raise AccountError("username_taken", f'The username "{user.name}" is taken.') from None

"""Making, changing and recognising accounts."""

from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction

from accounts import names, passwords
from accounts.errors import AccountError
from accounts.models import User


def sign_up(username: str, password: str, email: str = "") -> User:
    user = User(email=email)
    _rename(user, username)
    user.set_password(passwords.read_new_password(password))
    _save(user)
    return user


def update(user: User, username: str | None = None, email: str | None = None) -> None:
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

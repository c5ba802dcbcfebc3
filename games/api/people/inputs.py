"""What requests may hold."""

from typing import Any

from rest_framework import serializers

from accounts.notices.kinds import KINDS
from accounts.tokens import SCOPES
from games.api.fields import Email, OneOf, Several, Strict, Text, Whole
from games.api.inputs import MAX_TEXT
from games.services.vacations import DAYS_A_YEAR


def _password() -> Text:
    return Text(max_length=MAX_TEXT, trim_whitespace=False)


def _invitation() -> Text:
    return Text(
        required=False,
        allow_blank=True,
        max_length=200,
        help_text="On a closed site: the operator's invitation, or a game's `invite_code`.",
    )


class Credentials(Strict):
    username = Text(max_length=200)
    password = _password()


class NewAccount(Credentials):
    email = Email(required=False, allow_blank=True, allow_null=True, max_length=254)
    invitation = _invitation()


class Named(Strict):
    name = Text(
        required=False,
        allow_blank=True,
        max_length=200,
        help_text="A guest's name, which need not be unique.",
    )


class NewGuest(Named):
    invitation = _invitation()


class SignIn(Strict):
    """Either a username and a password, or a return code."""

    username = Text(required=False, max_length=200)
    password = Text(required=False, max_length=MAX_TEXT, trim_whitespace=False)
    return_code = Text(required=False, max_length=100, help_text="After the # of a `return_url`.")

    def validate(self, attrs: Any) -> Any:
        if set(attrs) not in ({"username", "password"}, {"return_code"}):
            raise serializers.ValidationError('Give "username" and "password", or "return_code".')
        return attrs


class AccountChange(Named):
    username = Text(required=False, max_length=200)
    email = Email(required=False, allow_blank=True, allow_null=True, max_length=254)


class NewToken(Credentials):
    name = Text(required=False, allow_blank=True, max_length=100)
    scopes = Several(child=OneOf(SCOPES), required=False, allow_empty=False, max_length=20)


class LinkCode(Strict):
    code = Text(max_length=200, help_text="The last part of the link in the mail.")


class ResetRequest(Strict):
    account = Text(max_length=254, help_text="A username or an address.")


class Reset(LinkCode):
    password = _password()


class PasswordChange(Strict):
    old_password = _password()
    password = _password()


class QuietHours(Strict):
    start = serializers.TimeField(format="%H:%M", input_formats=["%H:%M"])
    end = serializers.TimeField(format="%H:%M", input_formats=["%H:%M"])


class PreferencesChange(Strict):
    time_zone = Text(required=False, max_length=64, help_text="Such as Europe/Paris.")
    quiet_hours = QuietHours(required=False, allow_null=True)
    email = Several(child=OneOf(KINDS), required=False, max_length=50)
    push = Several(child=OneOf(KINDS), required=False, max_length=50)


class PushKeys(Strict):
    p256dh = Text(max_length=200)
    auth = Text(max_length=200)


class NewDevice(Strict):
    """A browser's PushSubscription, as its `toJSON` gives it, and a name."""

    endpoint = Text(max_length=2000)
    keys = PushKeys()
    expirationTime = serializers.FloatField(required=False, allow_null=True, help_text="Ignored.")
    name = Text(required=False, allow_blank=True, max_length=100)


class NewVacation(Strict):
    days = Whole(min_value=1, max_value=DAYS_A_YEAR, help_text="Of 24 hours, from now.")


class NewBlock(Strict):
    """Either a username, or a game and a seat in it."""

    user = Text(required=False, max_length=200)
    game = Text(required=False, max_length=16)
    seat = Whole(required=False, min_value=0, max_value=100)

    def validate(self, attrs: Any) -> Any:
        if set(attrs) not in ({"user"}, {"game", "seat"}):
            raise serializers.ValidationError('Give "user", or "game" and "seat".')
        return attrs

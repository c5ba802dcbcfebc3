"""What requests may hold."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from accounts.notices.kinds import KINDS
from games.api.fields import Email, Flag, OneOf, Several, Strict, Text, Whole
from games.api.inputs import MAX_TEXT
from games.services.vacations import DAYS_A_YEAR


def password_field(**more: Any) -> Text:
    return Text(max_length=MAX_TEXT, trim_whitespace=False, **more)


def _invitation() -> Text:
    return Text(
        required=False,
        allow_blank=True,
        max_length=200,
        help_text="On a closed site: the operator's invitation, or a game's `invite_code`.",
    )


def _bot() -> Flag:
    return Flag(required=False, help_text="A program plays for this account. Opponents see that.")


class NewAccount(Strict):
    username = Text(max_length=200)
    password = password_field()
    email = Email(required=False, allow_blank=True, allow_null=True, max_length=254)
    invitation = _invitation()
    bot = _bot()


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
    password = password_field(required=False)
    return_code = Text(required=False, max_length=100, help_text="After the # of a `return_url`.")

    def validate(self, attrs: Any) -> Any:
        if set(attrs) not in ({"username", "password"}, {"return_code"}):
            raise serializers.ValidationError('Give "username" and "password", or "return_code".')
        return attrs


class AccountChange(Named):
    username = Text(required=False, max_length=200)
    email = Email(required=False, allow_blank=True, allow_null=True, max_length=254)
    bot = _bot()
    password = password_field(
        required=False, help_text="To change `email` with a token that is narrow, or expires."
    )


class LinkCode(Strict):
    code = Text(max_length=200, help_text="The last part of the link in the mail.")


class ResetRequest(Strict):
    account = Text(max_length=254, help_text="A username or an address.")


class Reset(LinkCode):
    password = password_field()


class PasswordChange(Strict):
    old_password = password_field()
    password = password_field()


@extend_schema_field({"type": "string", "pattern": "^([01]?[0-9]|2[0-3]):[0-5][0-9]$"})
class WallTime(serializers.TimeField):
    input_formats = ["%H:%M"]


class NewQuietHours(Strict):
    start = WallTime()
    end = WallTime()


class PreferencesChange(Strict):
    time_zone = Text(required=False, max_length=64, help_text="Such as Europe/Paris.")
    quiet_hours = NewQuietHours(required=False, allow_null=True)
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

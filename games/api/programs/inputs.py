"""What requests may hold."""

from typing import Any

from rest_framework import serializers

from accounts.models import Call
from accounts.tokens import LONGEST_LIFE, SCOPES
from games.api.fields import Flag, OneOf, Several, Strict, Text, Whole
from games.api.inputs import PageQuery
from games.api.people.inputs import password_field
from games.services.calling import TYPES


class NewToken(Strict):
    """A browser that is signed in may leave out the username and the password."""

    username = Text(required=False, max_length=200)
    password = password_field(required=False)
    name = Text(required=False, allow_blank=True, max_length=100)
    scopes = Several(child=OneOf(list(SCOPES)), required=False, allow_empty=False, max_length=20)
    expires_in = Whole(
        required=False,
        allow_null=True,
        min_value=1,
        max_value=int(LONGEST_LIFE.total_seconds()),
        help_text="In seconds. By default it lasts until it is revoked.",
    )

    def validate(self, attrs: Any) -> Any:
        if ("username" in attrs) != ("password" in attrs):
            raise serializers.ValidationError('Give both "username" and "password".')
        return attrs


def _redirect_uris(required: bool) -> Several:
    return Several(child=Text(max_length=500), required=required, allow_empty=False, max_length=10)


class NewApp(Strict):
    name = Text(max_length=200, help_text="Players see it when they are asked to let it in.")
    redirect_uris = _redirect_uris(required=True)
    confidential = Flag(required=False, help_text="It runs on a server, and can keep a secret.")


class AppChange(Strict):
    name = Text(required=False, max_length=200)
    redirect_uris = _redirect_uris(required=False)


class NewWebhook(Strict):
    url = Text(max_length=2000)
    types = Several(
        child=OneOf(list(TYPES)),
        required=False,
        allow_null=True,
        allow_empty=False,
        max_length=50,
        help_text="By default all, with those that later releases add.",
    )


class WebhookChange(NewWebhook):
    url = Text(required=False, max_length=2000)
    active = Flag(required=False)


class DeliveriesQuery(PageQuery):
    status = OneOf(Call.STATUSES, required=False)

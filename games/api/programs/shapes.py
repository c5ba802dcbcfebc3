"""Responses, described for the OpenAPI document. The tests hold `outputs` to these."""

from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DateTimeField,
    IntegerField,
    ListField,
)

from accounts.models import Call
from accounts.tokens import SCOPES
from games.api.shapes import Shape, component


class Token(Shape):
    id = CharField()
    name = CharField()
    scopes = ListField(child=ChoiceField(list(SCOPES)))
    created_at = DateTimeField()
    last_used_at = DateTimeField(allow_null=True, help_text="To within an hour.")
    expires_at = DateTimeField(allow_null=True)


class IssuedToken(Token):
    token = CharField(help_text="Shown only this once.")


class App(Shape):
    id = CharField()
    client_id = CharField(help_text="The same, by OAuth's name for it.")
    name = CharField()
    redirect_uris = ListField(child=CharField())
    confidential = BooleanField()
    created_at = DateTimeField()


class IssuedApp(App):
    client_secret = CharField(allow_null=True, help_text="If confidential. Shown only this once.")


class Authorization(Shape):
    id = CharField(help_text="The app's.")
    name = CharField()
    author = CharField()
    scopes = ListField(child=ChoiceField(list(SCOPES)))
    renewed_at = DateTimeField(help_text="When it last got a token.")


class Webhook(Shape):
    id = CharField()
    url = CharField()
    types = ListField(child=CharField(), allow_null=True, help_text="Null for all.")
    active = BooleanField()
    off_because = CharField(allow_null=True, help_text="If the site switched it off.")
    resting_until = DateTimeField(allow_null=True, help_text="As its receiver's Retry-After asked.")
    added_by = CharField(allow_null=True, help_text="An app's name, if one added it.")
    last_success_at = DateTimeField(allow_null=True)
    created_at = DateTimeField()


class IssuedWebhook(Webhook):
    secret = CharField(help_text="Shown only this once.")


class Attempt(Shape):
    at = DateTimeField()
    status = IntegerField(allow_null=True, help_text="The receiver's, if it answered.")
    error = CharField(allow_null=True)
    milliseconds = IntegerField()


class Delivery(Shape):
    id = CharField(help_text="It is sent as `webhook-id`.")
    type = CharField()
    payload = component("WebhookPayload")
    status = ChoiceField(Call.STATUSES)
    error = CharField(allow_null=True, help_text="Why it has not gone.")
    attempts = Attempt(many=True, help_text="The last 20.")
    created_at = DateTimeField()
    next_try_at = DateTimeField(allow_null=True)

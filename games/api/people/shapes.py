"""Responses, described for the OpenAPI document. The tests hold `outputs` to these."""

from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DateTimeField,
    IntegerField,
    ListField,
    URLField,
)

from accounts.models import Delivery
from accounts.notices.kinds import ASKED_FOR, CHANNELS, KINDS, WEBHOOK_OFF
from games.api.shapes import Shape


class Site(Shape):
    sign_up = ChoiceField(["open", "invited"])
    sends_mail = BooleanField(help_text="If not, every mail fails, links to confirm or reset too.")
    push_key = CharField(help_text="The `applicationServerKey` with which to subscribe.")


class Account(Shape):
    id = CharField()
    name = CharField()
    username = CharField(allow_null=True, help_text="Null for a guest.")
    guest = BooleanField()
    bot = BooleanField()
    return_url = URLField(allow_null=True, help_text="Signs a guest in from any browser.")
    email = CharField(allow_null=True)
    email_confirmed = BooleanField()
    mail_to = CharField(allow_null=True, help_text="The last that was confirmed. Mail goes there.")
    created_at = DateTimeField()


class QuietHours(Shape):
    start = CharField(help_text="Such as 22:00.")
    end = CharField()


class Preferences(Shape):
    time_zone = CharField()
    quiet_hours = QuietHours(allow_null=True)
    email = ListField(child=CharField(), help_text="The kinds of notice that go by mail.")
    push = ListField(child=CharField())


class Device(Shape):
    id = CharField()
    name = CharField()
    endpoint = CharField()
    created_at = DateTimeField()


class Notice(Shape):
    id = CharField()
    kind = CharField(help_text=f"Such as {', '.join([*KINDS, *ASKED_FOR, WEBHOOK_OFF])}.")
    game_id = CharField(allow_null=True)
    channel = ChoiceField(CHANNELS)
    device = CharField(allow_null=True, help_text="Its name.")
    status = ChoiceField(Delivery.STATUSES)
    tries = IntegerField()
    error = CharField(allow_null=True, help_text="Why the last try failed.")
    created_at = DateTimeField()
    next_try_at = DateTimeField(allow_null=True)
    sent_at = DateTimeField(allow_null=True)


class Vacation(Shape):
    until = DateTimeField(allow_null=True, help_text="Null unless I am on vacation.")
    days_left = IntegerField()
    days_a_year = IntegerField()


class Block(Shape):
    id = CharField()
    name = CharField()
    guest = BooleanField()
    created_at = DateTimeField()

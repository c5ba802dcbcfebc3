"""Serializer parts that refuse what DRF's own would quietly convert or ignore."""

import re
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import Any

from rest_framework import serializers
from rest_framework.request import Request

from common.refusals import Invalid, quoted, unknown
from common.values import Json, whole

MAX_TEXT = 1000


class Strict(serializers.Serializer[Any]):
    def to_internal_value(self, data: Any) -> Any:
        if not isinstance(data, dict):
            fields = " or ".join(map(quoted, self.fields))
            advice = f"Must be an object with {fields}, not {quoted(data)}."
            raise serializers.ValidationError({"non_field_errors": [advice]})
        for name in data:
            if name not in self.fields:
                advice = unknown("field", name, self.fields)
                raise serializers.ValidationError({"non_field_errors": [advice]})
        return super().to_internal_value(data)

    @classmethod
    def read(cls, data: Any) -> Json:
        return dict(_reader(cls).run_validation(data))

    @classmethod
    def body(cls, request: Request) -> Json:
        return cls.read(request.data or {})

    @classmethod
    def query(cls, request: Request, **instead: str) -> Json:
        for name, values in request.query_params.lists():
            if len(set(values)) > 1:
                both = " and ".join(map(quoted, list(dict.fromkeys(values))[:2]))
                raise Invalid(name[:100], f"{quoted(name)} is given as both {both}. Give it once.")
        return cls.read(request.query_params.dict() | instead)


@cache
def _reader(kind: type[Strict]) -> Strict:
    """Validating keeps no state, and making a serializer takes longer than using it."""
    return kind()


class Text(serializers.CharField):
    default_error_messages = {
        "blank": "Must not be empty.",
        "max_length": "Must be at most {max_length} characters.",
    }

    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            raise serializers.ValidationError(f"Must be text, not {quoted(data)}.")
        return super().to_internal_value(data)


class Email(serializers.EmailField):
    """Null is read as no address, since that is how it is shown."""

    default_error_messages = {"invalid": "Must be a mail address, like ann@example.org."}

    def run_validation(self, data: Any = serializers.empty) -> Any:
        return super().run_validation("" if data is None else data)


class Whole(serializers.IntegerField):
    default_error_messages = {
        "min_value": "Must be {min_value} or more.",
        "max_value": "Must be {max_value} or less.",
    }

    def to_internal_value(self, data: Any) -> int:
        number = whole(data)
        if type(number) is not int:
            raise serializers.ValidationError(f"Must be a whole number, not {quoted(data)}.")
        return number


class Flag(serializers.BooleanField):
    def to_internal_value(self, data: Any) -> bool:
        if not isinstance(data, bool):
            raise serializers.ValidationError(f"Must be true or false, not {quoted(data)}.")
        return data


class OneOf(serializers.ChoiceField):
    def to_internal_value(self, data: Any) -> str:
        if not (isinstance(data, str) and data in self.choices):
            choices = " or ".join(map(quoted, self.choices))
            raise serializers.ValidationError(f"Must be {choices}, not {quoted(data)}.")
        return data


class Moment(serializers.CharField):
    """A time, or a day in UTC: its start, or with `whole_day` its end."""

    def __init__(self, whole_day: bool = False, **more: Any) -> None:
        super().__init__(required=False, **more)
        self._whole_day = whole_day

    def to_internal_value(self, data: Any) -> Any:
        text = re.sub(r"(:\S+) ", r"\1+", data.strip().upper())  # a query's plus is a space
        try:
            # Python takes any character after the day, so it reads 1803081600000 as in 1803.
            if not re.fullmatch(r"\d{4}-?\d\d-?\d\d([T ].+)?", text):
                raise ValueError
            moment = datetime.fromisoformat(text)
            moment += timedelta(days=self._whole_day and len(text) <= len("2027-01-31"))
            return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
        except (ValueError, OverflowError):
            raise serializers.ValidationError(
                f'Must be a day like "2027-01-31", or a time in RFC 3339, not {quoted(data)}.'
            ) from None


class Several(serializers.ListField):
    """A list whose length is checked before its items are."""

    def run_child_validation(self, data: Any) -> Any:
        self.run_validators(data)
        return super().run_child_validation(data)


def password_field(**more: Any) -> Text:
    return Text(max_length=MAX_TEXT, trim_whitespace=False, **more)

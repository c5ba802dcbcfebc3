"""What an app asks with no player present: tokens, and their end."""

import json
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.db import transaction
from oauth2_provider.models import AccessToken, Grant, RefreshToken
from oauthlib.oauth2 import OAuth2Error

from accounts.facts import AccessChanged
from accounts.oauth.server import fault, is_plain, server
from accounts.oauth.validator import family_of
from accounts.tokens import digest
from common.facts import publish

GRANT_TYPES = ("authorization_code", "refresh_token")
_PARAMETERS = (
    *("client_id", "client_secret", "grant_type", "code", "code_verifier", "redirect_uri"),
    *("refresh_token", "scope", "token", "token_type_hint"),
)
_FORM = "application/x-www-form-urlencoded"


class Answer(NamedTuple):
    status: int
    fields: dict[str, Any]


def give_tokens(form: Mapping[str, str], authorization: str) -> Answer:
    if form.get("grant_type", "") not in ("", *GRANT_TYPES):
        return Answer(400, fault("unsupported_grant_type"))
    return _ask(server().create_token_response, form, authorization)


def revoke(form: Mapping[str, str], authorization: str) -> Answer:
    """Either token of a pair ends both."""
    return _ask(server().create_revocation_response, form, authorization)


@transaction.atomic
def _ask(endpoint: Callable[..., Any], form: Mapping[str, str], authorization: str) -> Answer:
    given = {name: form[name] for name in _PARAMETERS if form.get(name)}
    if not given:
        return Answer(400, fault("invalid_request", f"Send the parameters as {_FORM}."))
    for name, value in given.items():
        if not is_plain(value):
            return Answer(400, fault("invalid_request", f"{name} is too long, or is not text."))
    owner = _lock(given)
    headers = {"HTTP_AUTHORIZATION": authorization, "Content-Type": _FORM}
    try:
        _, text, status = endpoint("/", "POST", urlencode(given), headers)
    except OAuth2Error as error:
        text, status = error.json, error.status_code
    if owner:
        publish(AccessChanged(owner))
    fields = json.loads(text or "{}")
    if "error" in fields:
        fields = fault(
            fields["error"], fields.get("error_description", ""), "refresh_token" in given
        )
    return Answer(status, fields)


def _lock(given: Mapping[str, str]) -> str | None:
    """Give the owner of a token or a code. Of two uses at once, the second must find it used."""
    checksum = digest(given.get("refresh_token") or given.get("token", ""))
    code = given.get("code", "")
    for rows in (
        RefreshToken.objects.filter(token_checksum=checksum),
        AccessToken.objects.filter(token_checksum=checksum),
        Grant.objects.filter(code=code),
        RefreshToken.objects.filter(token_family=family_of(code, given.get("code_verifier", ""))),
    ):
        for row in rows.select_for_update().order_by("pk"):
            return str(row.user_id)
    return None

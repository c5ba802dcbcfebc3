"""oauthlib's server, with only the code flow, on django-oauth-toolkit's models."""

from functools import cache, partial

from oauth2_provider.scopes import BaseScopes
from oauth2_provider.settings import oauth2_settings
from oauthlib.oauth2 import WebApplicationServer

from accounts.oauth.grants import ACCESS_PREFIX, REFRESH_PREFIX
from accounts.oauth.validator import Validator, new_token
from accounts.tokens import SCOPES

MAX_PARAMETER = 2000
# For the errors that oauthlib leaves unexplained.
_WHY = {
    "invalid_client": "The client_id is unknown, or the client_secret is wrong or missing.",
    "invalid_grant": "The code is unknown, used or over a minute old, or code_verifier is wrong. "
    "If it was used, the tokens that it gave have now ended too.",
    "invalid_scope": f"Name scopes with spaces between, from: {' '.join(SCOPES)}.",
    "unsupported_grant_type": "The grant types are authorization_code and refresh_token.",
    "unsupported_response_type": "The only response_type is code.",
}
_WHY_NO_REFRESH = _WHY | {
    "invalid_grant": "The refresh token is unknown, revoked, expired or used. If it was used, "
    "the tokens that it gave have now ended too.",
    "invalid_scope": "A refresh cannot add a scope.",
}


class Scopes(BaseScopes):  # type: ignore[misc]
    def get_all_scopes(self) -> dict[str, str]:
        return SCOPES

    def get_available_scopes(self, **_: object) -> list[str]:
        return list(SCOPES)

    def get_default_scopes(self, **_: object) -> list[str]:
        return ["read", "play"]


@cache
def server() -> WebApplicationServer:
    return WebApplicationServer(
        Validator(),
        token_generator=partial(new_token, ACCESS_PREFIX),
        refresh_token_generator=partial(new_token, REFRESH_PREFIX),
        token_expires_in=oauth2_settings.ACCESS_TOKEN_EXPIRE_SECONDS,
    )


def fault(error: str, error_description: str = "", refreshing: bool = False) -> dict[str, str]:
    """Give an error for an app, in the words of RFC 6749."""
    why = _WHY_NO_REFRESH if refreshing else _WHY
    return {"error": error, "error_description": error_description or why.get(error, error)}


def is_plain(value: str) -> bool:
    return len(value) <= MAX_PARAMETER and value.isprintable()

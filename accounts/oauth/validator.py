"""What happens when a code or a refresh token comes a second time."""

from datetime import timedelta
from typing import Any
from uuid import UUID

from django.utils import timezone
from django.utils.crypto import salted_hmac
from oauth2_provider.models import AccessToken, RefreshToken
from oauth2_provider.oauth2_validators import OAuth2Validator

from accounts.ids import new_id
from accounts.oauth.grants import ACCESS_PREFIX
from accounts.tokens import digest

GRACE = timedelta(seconds=60)  # in which a refresh whose answer was lost may be sent again


def new_token(prefix: str, request: Any) -> str:
    """A refresh's tokens follow from it, so it can be answered again though none is kept."""
    if request.grant_type != "refresh_token":
        return prefix + new_id(40)
    return prefix + salted_hmac(prefix, request.refresh_token, algorithm="sha256").hexdigest()[:50]


def family_of(code: str, verifier: str) -> UUID:
    """Name all the tokens that stem from a code. Whoever only saw the code cannot end them."""
    return UUID(digest(f"{code} {verifier}")[:32])


class Validator(OAuth2Validator):  # type: ignore[misc]
    def validate_code(self, client_id: str, code: str, client: Any, request: Any) -> bool:
        if super().validate_code(client_id, code, client, request):
            return True
        family = family_of(code, request.code_verifier)
        if RefreshToken.objects.filter(token_family=family, application=client).exists():
            RefreshToken.revoke_family(family)  # RFC 6749, 4.1.2
        return False

    def validate_refresh_token(self, refresh_token: str, client: Any, request: Any) -> bool:
        """A repeat is good only while the pair that it gave is the newest."""
        given = AccessToken.objects.filter(
            token_checksum=digest(new_token(ACCESS_PREFIX, request)),
            application=client,
            created__gt=timezone.now() - GRACE,
        ).first()
        if given and (not request.scope or set(request.scope.split()) == set(given.scope.split())):
            request.user, request.given = given.user, given
            return True
        return bool(super().validate_refresh_token(refresh_token, client, request))

    def get_original_scopes(self, refresh_token: str, request: Any) -> Any:
        given = getattr(request, "given", None)
        return given.scope if given else super().get_original_scopes(refresh_token, request)

    def save_bearer_token(self, token: dict[str, Any], request: Any) -> None:
        if given := getattr(request, "given", None):
            token["expires_in"] = int((given.expires - timezone.now()).total_seconds())
            return
        super().save_bearer_token(token, request)
        if request.grant_type == "authorization_code":
            made = RefreshToken.objects.filter(token_checksum=digest(token["refresh_token"]))
            made.update(token_family=family_of(request.code, request.code_verifier))

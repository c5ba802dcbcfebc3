"""Bearer tokens. They are long and random, so a fast hash keeps them safe."""

import hashlib
from collections.abc import Collection
from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from accounts.errors import AccountError
from accounts.ids import new_id
from accounts.models import Token, User

SCOPES = ("read", "play", "export", "account")
MAX_TOKENS = 100
_USE_NOTED_EVERY = timedelta(hours=1)  # so that reading does not mean writing


def issue(user: User, name: str = "", scopes: Collection[str] = SCOPES) -> tuple[Token, str]:
    """Give a new token, and its text, which cannot be had again."""
    if settings.RATE_LIMITS and user.tokens.count() >= MAX_TOKENS:
        raise AccountError(
            "too_many_tokens", f"An account may have {MAX_TOKENS} tokens. Revoke one first."
        )
    text = f"cp_{new_id(40)}"
    granted = [scope for scope in SCOPES if scope in scopes]
    return user.tokens.create(digest=_digest(text), name=name, scopes=granted), text


def find(text: str) -> Token | None:
    try:
        token = Token.objects.select_related("user").get(digest=_digest(text))
    except Token.DoesNotExist:
        return None
    now = timezone.now()
    if token.last_used_at is None or now - token.last_used_at > _USE_NOTED_EVERY:
        Token.objects.filter(pk=token.pk).update(last_used_at=now)
    return token


def revoke(user: User, token_id: str) -> None:
    deleted, _ = user.tokens.filter(pk=token_id).delete()
    if not deleted:
        raise AccountError("not_found", "You have no token with that id.")


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()

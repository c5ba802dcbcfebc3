"""What was revoked, closed or deleted since a backup, and has to stay so when it is restored."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.contrib.sessions.models import Session
from django.db.models import Model
from oauth2_provider.models import AccessToken, Application, Grant, RefreshToken

from accounts.models import Block, Token, User
from games.clubs import restoring as clubs
from games.members import closing, merging
from games.members.deletion import delete_account
from games.members.models import Deletion, Invitation
from games.models import CANCELLED, WAITING, Game
from games.notices.models import ChatChannel, Device
from games.sharing import links
from games.sharing.models import Link
from games.webhooks.models import Webhook

Row = dict[str, Any]

_ACCOUNT = (
    *("name", "username_key", "password", "email", "mail_to", "wants"),
    *("is_staff", "locked_out_at", "closed_at", "on_leaderboards"),
)
_STAFF_ACTION = (
    "action_time",
    "user_id",
    "object_id",
    "object_repr",
    "action_flag",
    "change_message",
)
# For each kind of access: what names a row in both databases, and the columns that can end its use.
_ACCESS: dict[type[Model], tuple[str, ...]] = {
    Token: ("digest",),
    RefreshToken: ("token_checksum", "revoked"),
    AccessToken: ("token_checksum",),
    Application: ("client_id", "client_secret", "redirect_uris"),
    Device: ("id", "user_id"),
    ChatChannel: (
        "id",
        "user_id",
        "address",
        "name",
        "link",
        "link_until",
        "notices",
        "refused_with",
    ),
    Webhook: ("id", "url", "secret", "old_secret", "old_secret_until", "active", "off_because"),
}


class Present(NamedTuple):
    """Read from the database that is about to be replaced."""

    users: Mapping[str, Row]
    deleted: set[str]
    access: Mapping[type[Model], Mapping[str, Row]]
    sessions: set[str]
    blocks: list[tuple[str, str]]
    revoked_invitations: set[str]
    staff_actions: list[Row]
    links: set[str]
    rolls: clubs.Rolls


def read() -> Present:
    return Present(
        _by_key(User, "id", *_ACCOUNT, "closed_as", "merged_into"),
        set(Deletion.objects.values_list("pk", flat=True)),
        {model: _by_key(model, *columns) for model, columns in _ACCESS.items()},
        set(Session.objects.values_list("pk", flat=True)),
        list(Block.objects.values_list("user", "blocked")),
        set(Invitation.objects.filter(revoked=True).values_list("pk", flat=True)),
        list(LogEntry.objects.filter(content_type__model="user").values(*_STAFF_ACTION)),
        set(Link.objects.values_list("pk", flat=True)),
        clubs.read(),
    )


def apply(present: Present) -> None:
    """Anyone of whom the replaced database knew nothing is left as the backup has them."""
    for user in User.objects.filter(merged_into=None).order_by("pk"):
        if user.pk in present.deleted:
            delete_account(user)
    Deletion.objects.bulk_create(map(Deletion, present.deleted), ignore_conflicts=True)
    _carry_accounts(present.users)
    _carry_access(present)
    links.keep_only(present.links)
    here = set(User.objects.values_list("pk", flat=True))
    clubs.apply(present.rolls, here & present.users.keys())
    blocks = [Block(user_id=a, blocked_id=b) for a, b in present.blocks if {a, b} <= here]
    Block.objects.bulk_create(blocks, ignore_conflicts=True)
    for invitation in present.revoked_invitations:
        Invitation.objects.filter(pk=invitation).update(revoked=True)
    for action in present.staff_actions:
        if action["user_id"] in here:
            LogEntry.objects.get_or_create(
                content_type=ContentType.objects.get_for_model(User), **action
            )


def apply_to_games(present: Present, games: Mapping[str, Row]) -> None:
    for game_id in Game.objects.filter(status=WAITING).values_list("pk", flat=True):
        if games.get(game_id, {}).get("status") == CANCELLED:  # and so are its links
            Game.objects.filter(pk=game_id).update(status=CANCELLED)
    for game_id, importer in Game.objects.exclude(importer=None).values_list("pk", "importer"):
        if importer in present.users and game_id not in games:
            Game.objects.filter(pk=game_id).delete()


def sign_everyone_out() -> None:
    for model in (Session, Token, Grant, RefreshToken, AccessToken, Device, ChatChannel):
        model._default_manager.all().delete()
    Invitation.objects.update(revoked=True)
    links.keep_only(())
    clubs.replace_all_links()


def _by_key(model: type[Model], key: str, *columns: str) -> dict[str, Row]:
    return {row.pop(key): row for row in model._default_manager.values(key, *columns)}


def _carry_accounts(now: Mapping[str, Row]) -> None:
    here = {user.pk: user for user in User.objects.filter(merged_into=None)}
    # Someone who was merged into a newer player has only the backup's account to come back to.
    allowed = {None, *here}
    known = [pk for pk in here if pk in now and now[pk]["merged_into"] in allowed]
    changed = [pk for pk in known if any(getattr(here[pk], c) != now[pk][c] for c in _ACCOUNT)]
    for pk in changed:  # first, since two may have swapped names
        User.objects.filter(pk=pk).update(username_key=None)
    for pk in changed:
        User.objects.filter(pk=pk).update(**{column: now[pk][column] for column in _ACCOUNT})
    for pk in known:
        if here[pk].closed_as not in ("", now[pk]["closed_as"]):
            closing.reopen(here[pk])
    for pk in known:
        if kept := now[pk]["merged_into"]:
            closing.reopen(here[kept])  # it is closed again below
            merging.merge(User.objects.get(pk=pk), User.objects.get(pk=kept))
    for pk in (pk for pk in known if now[pk]["closed_as"]):
        for user in User.objects.filter(pk=pk, closed_as=""):
            closing.close(user, now[pk]["closed_as"])


def _carry_access(present: Present) -> None:
    for model, (key, *columns) in _ACCESS.items():
        rows = model._default_manager
        for pk, name, owner in list(rows.values_list("pk", key, "user")):
            now = present.access[model].get(name)
            if owner not in present.users:
                continue
            if now is None or now.get("user_id", owner) != owner:
                rows.filter(pk=pk).delete()
            elif columns:
                rows.filter(pk=pk).update(**now)
    for session in Session.objects.all():
        is_known = session.get_decoded().get("_auth_user_id") in present.users
        if is_known and session.pk not in present.sessions:
            session.delete()

from typing import Any

from django.contrib import admin
from django.contrib.admin.models import CHANGE, DELETION, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from accounts import credentials
from accounts.models import User
from games.members.deletion import delete_account
from games.web.admin.base import ReadOnly

_LISTED = ("name", "mail_to", "guest", "is_bot", "is_staff", "created_at")


class Users(ReadOnly):
    list_display = _LISTED
    list_filter = ["is_bot", "is_staff"]
    search_fields = ["id__exact", "name", "email", "mail_to"]
    fields = ["id", *_LISTED, "email", "time_zone", "last_login", "games"]
    actions = ["lock_out"]

    @admin.display(boolean=True)
    def guest(self, user: User) -> bool:
        return user.is_guest

    def games(self, user: User) -> str:
        link = '<a href="/admin/games/game/?seat__user={}">{}</a>'
        return format_html(link, user.pk, user.seat_set.count())

    @admin.action(description="End the passwords, sessions and tokens of selected users")
    def lock_out(self, request: HttpRequest, users: QuerySet[User]) -> None:
        for user in users:
            credentials.lock_out(user, None)
            _record(request, user, CHANGE, "Ended the password, sessions and tokens.")
        self.message_user(request, "Done. A reset, by mail or by command, lets them back in.")

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return not (isinstance(obj, User) and obj.is_staff)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Django's own list would name every token, notice and line of chat."""
        names = [f"{user.name}, whose open games will be resigned" for user in objs]
        staff = {"staff account"} if any(user.is_staff for user in objs) else set()
        return names, {"users": len(names)}, staff, []

    def log_deletions(self, request: HttpRequest, queryset: Any) -> list[LogEntry]:
        return [_record(request, user, DELETION) for user in queryset]

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        delete_account(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            self.delete_model(request, user)


def _record(request: HttpRequest, user: User, action: int, what: str = "") -> LogEntry:
    """By her id. Django would write her name, which would then outlast her account."""
    return LogEntry.objects.create(
        user_id=str(request.user.pk),
        content_type=ContentType.objects.get_for_model(User),
        object_id=user.pk,
        object_repr=user.pk,
        action_flag=action,
        change_message=what,
    )

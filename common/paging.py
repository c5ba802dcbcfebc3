"""Pages of rows, newest first."""

from datetime import datetime
from typing import Any, TypeVar

from django.db.models import Model, Q, QuerySet

Place = tuple[datetime, str]  # a row's `created_at` and id; unlike an offset, it does not shift
Row = TypeVar("Row", bound=Model)


def newest_first(
    rows: QuerySet[Row], limit: int, cursor: Place | None
) -> tuple[list[Row], Place | None]:
    """Give a page, and its last place if there is more."""
    if cursor:
        time, pk = cursor
        rows = rows.filter(Q(created_at__lt=time) | Q(created_at=time, pk__lt=pk))
    page: list[Any] = list(rows.order_by("-created_at", "-pk")[: limit + 1])
    last = page[limit - 1] if len(page) > limit else None
    return page[:limit], (last.created_at, last.pk) if last else None

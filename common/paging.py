"""Pages of rows, newest first."""

from datetime import datetime
from typing import Any, TypeVar

from django.db.models import Model, Q, QuerySet

Place = tuple[datetime, str]  # a row's time and id; unlike an offset, it does not shift
Row = TypeVar("Row", bound=Model)


def newest_first(
    rows: QuerySet[Row], limit: int, cursor: Place | None, time: str = "created_at"
) -> tuple[list[Row], Place | None]:
    """Give a page, and its last place if there is more."""
    if cursor:
        moment, pk = cursor
        rows = rows.filter(Q(**{f"{time}__lt": moment}) | Q(**{time: moment}, pk__lt=pk))
    page: list[Any] = list(rows.order_by(f"-{time}", "-pk")[: limit + 1])
    last = page[limit - 1] if len(page) > limit else None
    return page[:limit], (getattr(last, time), last.pk) if last else None

"""Keeping accounts from being deleted while rows that refer to them are written."""

from collections.abc import Collection

from django.db import connection

from common import sql


def hold(user_ids: Collection[str]) -> set[str]:
    """Give those who still exist, and will until this transaction ends.

    A foreign key takes the same lock, but only at the commit, when it is too late to leave her out.
    """
    if not user_ids:
        return set()
    lock = "FOR KEY SHARE" if connection.features.has_select_for_update else ""
    places = ", ".join(["%s"] * len(user_ids))
    query = f"SELECT id FROM accounts_user WHERE id IN ({places}) ORDER BY id {lock}"
    return {pk for (pk,) in sql.rows(query, *user_ids)}

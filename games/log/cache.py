"""This process's recent tables. Only committed events fill it."""

from collections import OrderedDict
from threading import Lock

from games.engine.table import Table

MOST = 2000

tables: OrderedDict[str, Table] = OrderedDict()
_lock = Lock()


def remember(game_id: str, table: Table) -> None:
    with _lock:
        if table.seq >= tables.get(game_id, table).seq:  # a slow reader may bring an older one
            tables[game_id] = table
        tables.move_to_end(game_id)
        if len(tables) > MOST:
            tables.popitem(last=False)

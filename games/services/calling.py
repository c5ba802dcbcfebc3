"""What webhooks are told. A call only says where to look, so it holds no card and no name."""

from collections.abc import Iterable, Iterator
from datetime import datetime

from django.db import transaction

from accounts import blocks, sql
from accounts.webhooks import calls, hooks
from games.engine.events import timestamp
from games.engine.table import Table
from games.models import ACTIVE, FINISHED, Game
from games.services.nudges import nudge_webhooks

TYPES = {
    "game.invitation": "I am invited by name.",
    "game.your_turn": "My turn has begun, or a live game can.",
    "game.timeout": "A seat has missed its deadline.",
    "game.offer": "Another player offers a draw or a pause.",
    "game.chat": "Another player has said something that I can read.",
    "game.over": "The game is finished, or was cancelled.",
}

News = tuple[str, Iterable[int]]  # a type, and the seats that it is for


def of_events(game: Game, table: Table) -> list[sql.Write]:
    """Give the calls for a table's unsaved events."""
    status = FINISHED if table.result else ACTIVE
    return _calls(game, _news(game, table), status, table.seq, table.deadline)


def post(game: Game, *news: News) -> None:
    """Write the calls for news that is no event."""
    if writes := _calls(game, news, game.status, game.seq, game.deadline):
        sql.write(writes)
        transaction.on_commit(nudge_webhooks)


def _news(game: Game, table: Table) -> Iterator[News]:
    for event in table.unsaved:
        if event.type == "timeout":
            yield "game.timeout", {*table.people, event.seat or 0}
        if event.type == "offer":
            asked = table.people - table.offers.get(event.data["offer"], table.people)
            yield "game.offer", asked - _blockers_of(game, event.seat or 0)
    if table.result:
        yield "game.over", range(table.seats)
    elif game.rules.live and game.seq == 0:
        yield "game.your_turn", table.people
    elif table.turn and table.turn_began > game.seq:
        yield "game.your_turn", [table.turn.seat]


def _blockers_of(game: Game, number: int) -> set[int]:
    blockers = blocks.blockers_of(game.seats[number].user)
    return {seat.number for seat in game.seats if seat.user_id in blockers}


def _calls(
    game: Game, news: Iterable[News], status: str, seq: int, deadline: datetime | None
) -> list[sql.Write]:
    told = [(type, game.seats[n]) for type, seats in news for n in seats if game.seats[n].user_id]
    if not told:  # as after most moves
        return []
    webhooks = hooks.active_of({seat.user_id for _, seat in told if seat.user_id})
    about = {
        "game_id": game.pk,
        "game": game.name,
        "status": status,
        "seq": seq,
        "deadline": timestamp(deadline) if deadline else None,
    }
    written = [
        calls.write(webhook, type, about | {"you": seat.number})
        for type, seat in told
        for webhook in webhooks
        if webhook.user_id == seat.user_id and type in (webhook.types or TYPES)
    ]
    return calls.posting(written)

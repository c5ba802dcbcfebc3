"""Whole games, played by a separate implementation of the rules."""

import json
from pathlib import Path

import pytest

from games.engine import commands
from tests.support.tables import NOON, deal

RECORDED = [
    json.loads(line) for line in Path(__file__).with_name("games.jsonl").read_text().splitlines()
]


def narrowed(view, like):
    players = [{key: player[key] for key in like["players"][0]} for player in view["players"]]
    return {key: view[key] for key in like} | {"players": players}


@pytest.mark.parametrize("game", RECORDED, ids=lambda game: game["name"])
def test_a_recorded_game_has_the_same_moves_views_and_result(game):
    tables = [deal(seats=game["seats"], seed=game["seed"], **game["options"])]
    for move, count in zip(game["moves"], game["legal_counts"], strict=True):
        table = tables[-1]
        assert len(table.legal_moves(table.turn.seat)) == count
        tables.append(commands.move(table, table.turn.seat, [move], NOON).saved())

    for check in game["checks"]:
        table = tables[check["after"]]
        assert narrowed(table.view(check["seat"]), check["view"]) == check["view"]
        assert sorted(table.legal_moves(check["seat"])) == check["legal_moves"]
    assert tables[-1].result.as_json() == game["result"]

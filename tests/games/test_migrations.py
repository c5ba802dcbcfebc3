from importlib import import_module

from django.apps import apps
from django.db import connection

from games.clocks import due
from games.models import Game
from tests.support.clients import ok
from tests.support.post import DAY


def test_seats_that_had_left_a_running_game_are_marked_as_a_replay_marks_them(frozen, ann, bob, cy):
    players = [ann, bob, cy]
    ok(bob.act(ann.start(bob, cy), "resign"))
    clocks = [{"on_timeout": policy} for policy in ("claim", "claim", "forfeit", "autoplay")]
    claimed, *others = (ann.start(bob, cy, clock=clock) for clock in clocks)
    frozen.shift(4 * DAY)
    for game in (claimed, *others):
        due.advance(game["id"])
    ok(players[claimed["to_move"][0] - 1].act(claimed, "claim"))
    replayed = dict(Game.objects.values_list("pk", "out"))
    assert sum(map(bool, replayed.values())) == 3

    Game.objects.update(out=0)
    migration = import_module("games.migrations.0008_hosts_and_leavers")
    migration.mark_leavers(apps, connection.schema_editor())
    assert dict(Game.objects.values_list("pk", "out")) == replayed

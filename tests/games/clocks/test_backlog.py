from celery import current_app

from games.clocks import backlog, due, tasks
from games.log import cache
from games.log.models import EventRow
from games.models import Game
from tests.games.clocks.test_due import at_deadline


def test_a_crowd_is_timed_out_once_each_with_no_task_for_each_game(ann, bob, monkeypatch, frozen):
    games, sent = [ann.start(bob) for _ in range(6)], []
    monkeypatch.setattr(due, "CROWD", 5)
    monkeypatch.setattr(current_app, "send_task", lambda name, *_, **__: sent.append(name))
    Game.objects.filter(pk=games[0]["id"]).update(secret="broken, and in nobody's way")
    cache.tables.clear()
    with at_deadline(games[0]):
        tasks.sweep()
        assert sent == ["turns.catch_up"] * backlog.TASKS_PER_SWEEP
        tasks.catch_up()
        tasks.catch_up()
        assert due.games_due() == {}
    timed_out = EventRow.objects.filter(type="timeout").values_list("game", flat=True)
    assert sorted(timed_out) == sorted(game["id"] for game in games[1:])

import pytest
from django.core.management import CommandError, call_command

from games.models import Game
from tests.support.clients import ok


def test_rebuild_restores_every_derived_column(game, ann, bob, capsys):
    ok(ann.move(game, "discard 8c s1"))
    ok(ann.act(ann.start(bob), "resign"))
    ann.create(bob)
    right = list(Game.objects.order_by("pk").values())
    Game.objects.filter(seq__gt=0).update(
        status="waiting", seq=0, to_move=9, deadline=None, wake_at=None, result={"winners": []}
    )
    call_command("rebuild")
    assert list(Game.objects.order_by("pk").values()) == right
    assert "Games replayed: 2. Corrected: 2. Broken: 0." in capsys.readouterr().out


def test_rebuild_reports_a_game_that_a_changed_rule_would_rewrite(
    game, ann, bob, capsys, monkeypatch
):
    ok(ann.move(game, "play Ks c1"))
    ann.start(bob)
    monkeypatch.setattr("games.catalog.spite_and_malice.house.House.fits", lambda *_: False)
    with pytest.raises(CommandError):
        call_command("rebuild")
    report = capsys.readouterr().out
    assert f"Game {game['id']} disagrees with its log at event 2: the rules refuse it" in report
    assert "Games replayed: 2. Corrected: 0. Broken: 1." in report

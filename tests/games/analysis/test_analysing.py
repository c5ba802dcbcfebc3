import pytest
from django.core.management import call_command

from games.analysis import asking, working
from games.analysis.models import Analysis
from games.arena import children
from games.history.analysis import analyse
from games.log import store
from tests.support.clients import ok, refused
from tests.support.tables import SEED
from tests.support.waiting import wait_for


def ask(reader, game, **query):
    return reader.get(f"/games/{game['id']}/analysis", params=query)


def throw_away(game, loser):
    """She has a way to her pay-off card, and discards a wild."""
    ok(loser.move(game, "play As c1", "discard Ks s1"))
    return ok(loser.act(game, "resign"))


def test_it_is_a_202_until_a_worker_has_done_it_once(game, ann, bob):
    throw_away(game, ann)
    for reader in (ann, bob):
        waiting = ask(reader, game)
        assert (waiting.status_code, waiting.headers["Retry-After"]) == (202, "2")
    assert [working.do_next(), working.do_next()] == [True, False]

    row = store.load(game["id"])
    found = ok(ask(bob, game))
    assert found == analyse(row.rules, store.events(row), row.secret, row.given_seed)
    assert (found["chances"][-1]["seats"], found["turning_points"][0]["seat"]) == ([0, 1], 0)
    assert not working.do_next()

    call_command("rebuild")
    assert ask(bob, game).status_code == 202


def test_a_game_that_has_none_says_why(game, ann, bob, cy, monkeypatch):
    def why(game, **query):
        return refused(ask(ann, game, **query), 409, "no_analysis")

    assert "finished" in why(game)
    assert "Spider has no" in why(ok(ann.act(ann.create(game="spider"), "resign")))
    assert "for two" in why(ann.start(bob, cy))
    watch = ok(ann.act(game, "links"), 201)["code"]
    throw_away(game, ann)
    assert "hidden cards" in why(game, watch=watch)
    monkeypatch.setattr(asking, "MOST_EVENTS", 3)
    assert "over 3 events" in why(game)
    assert not Analysis.objects.exists()


def test_one_that_takes_too_long_is_given_up(game, ann, monkeypatch):
    ask(ann, throw_away(game, ann))
    monkeypatch.setattr(working, "MOST_SECONDS", 0)
    assert [working.do_next(), working.do_next()] == [True, False]
    assert "could not be" in refused(ask(ann, game), 409, "no_analysis")


def test_one_that_a_killed_worker_had_taken_comes_due_again(game, ann, frozen, monkeypatch):
    def die(game):
        raise SystemExit

    ask(ann, throw_away(game, ann))
    with monkeypatch.context() as patch:
        patch.setattr(working, "_analysed", die)
        with pytest.raises(SystemExit):
            working.do_next()
    assert not working.do_next()
    frozen.shift(working.LEASE)
    assert working.do_next()
    ok(ask(ann, game))


def test_one_whose_process_is_killed_every_time_is_given_up(game, ann, frozen, monkeypatch):
    start = children.start

    def start_and_kill(*arguments, **files):
        (process := start(*arguments, **files)).kill()
        return process

    monkeypatch.setattr(children, "start", start_and_kill)
    throw_away(game, ann)
    for _ in range(working.MOST_TRIES + 1):
        assert ask(ann, game).status_code == 202
        assert working.do_next()
        frozen.shift(working.LEASE)
    assert "could not be analysed" in refused(ask(ann, game), 409, "no_analysis")
    assert not working.do_next()


def test_nobody_can_fill_the_queue(ann, bob, monkeypatch):
    monkeypatch.setattr(asking, "_NEW", asking._NEW._replace(most=1))
    first, second = (throw_away(ann.start(bob, seed=SEED), ann) for _ in range(2))
    assert [ask(ann, game).status_code for game in (first, first, second)] == [202, 202, 429]


def test_a_real_worker_analyses_an_imported_game(site):
    ann = site.player()
    game = throw_away(ann.start(site.player(), seed=SEED), ann)
    export = ann.get(f"/games/{game['id']}/export").content
    imported = ok(ann.post("/imports", content=export), 201)
    wait_for(lambda: ask(ann, imported).status_code == 200, 60)
    assert ok(ask(ann, imported))["seats"][0]["skill"] < 0
    assert ann.delete(f"/games/{imported['id']}").status_code == 204

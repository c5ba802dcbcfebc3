import pytest
from django.db import IntegrityError, connection, transaction

from accounts.models import Block
from common import facts, sql
from games.engine import commands
from games.log import pipeline, store
from games.log.facts import GameChanged, GameFinished, TurnBegan
from games.log.models import EventRow, Transcript
from games.models import Game
from tests.support.clients import ok
from tests.support.post import DAY
from tests.support.tables import SEED


@pytest.fixture
def subscribe(monkeypatch):
    table = {kind: list(subscribers) for kind, subscribers in facts._subscribers().items()}
    monkeypatch.setattr(facts, "_subscribers", lambda: table)
    return lambda kind, subscriber: table[kind].append(subscriber)


@pytest.fixture
def heard(subscribe):
    """Give the names of the facts since the last call."""
    names = []
    for kind in set(facts._subscribers()) - {GameChanged}:
        subscribe(kind, lambda fact: names.append(type(fact).__name__))
    return lambda: [names.pop(0) for _ in list(names)]


def discard(table, now):
    return commands.move(table, 0, ["discard 8c s1"], now)


def resign(table, now):
    return commands.resign(table, 0, now)


def test_each_command_raises_its_facts_once(post, ann, bob, heard):
    game = ann.create(bob, seed=SEED)
    assert heard() == ["PlayersInvited"]
    for player, action, body, caused in [
        (bob, "join", {}, ["GameStarted", "TurnBegan"]),
        (ann, "moves", {"moves": ["play As c1"]}, []),
        (ann, "moves", {"moves": ["discard 8c s1"]}, ["TurnBegan"]),
        (ann, "chat", {"text": "Hello"}, ["MessageSent"]),
        (ann, "extend", {"seconds": 60}, ["DeadlineMoved"]),
        (ann, "pause", {}, ["OfferMade"]),
        (bob, "pause", {}, ["DeadlineMoved"]),
        (ann, "resume", {}, ["GameResumed", "DeadlineMoved"]),
    ]:
        ok(player.act(game, action, **body))
        assert heard() == caused, action
    post.wait(4 * DAY)
    assert heard() == ["DeadlineMissed"]
    ok(ann.act(game, "claim"))
    assert heard() == ["SeatClaimed", "GameFinished"]


def test_a_subscriber_to_a_finished_game_reads_all_of_it_in_a_transaction(game, subscribe):
    depth, seen = len(connection.savepoint_ids), []

    def look(fact):
        status = Game.objects.get(pk=fact.game.pk).status
        last = store.events(fact.game)[-1].type
        seen.append(
            (len(connection.savepoint_ids) - depth, status, last, Transcript.objects.count())
        )

    subscribe(GameFinished, look)
    pipeline.run(store.load(game["id"]), resign)
    assert seen == [(1, "finished", "resign", 1)]


def test_a_game_does_not_finish_unless_what_follows_from_that_is_written(game, ann, subscribe):
    subscribe(GameFinished, lambda fact: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        pipeline.run(store.load(game["id"]), resign)
    assert (ann.look(game)["status"], EventRow.objects.count()) == ("active", 1)


@pytest.mark.parametrize("command", [discard, resign])
def test_a_writer_who_was_overtaken_writes_nothing(game, ann, command):
    stale = store.load(game["id"])
    moved = ok(ann.move(game, "play As c1"))
    with pytest.raises(store.Overtaken):
        pipeline.run(stale, command)
    assert ann.look(game) == moved


def test_the_failure_of_another_constraint_is_not_taken_for_a_race(game, ann, subscribe):
    subscribe(TurnBegan, lambda fact: sql.insert(Block, {"id": "lacks its users"}))
    with pytest.raises(IntegrityError):
        pipeline.run(store.load(game["id"]), discard)
    assert ann.look(game)["seq"] == 1


def test_nobody_is_woken_for_a_move_that_is_rolled_back(
    game, subscribe, django_capture_on_commit_callbacks
):
    woken = []
    subscribe(GameChanged, lambda fact: woken.append(fact.game.seq))
    for roll_back in (True, False):
        with django_capture_on_commit_callbacks(execute=True), transaction.atomic():
            pipeline.run(store.load(game["id"]), discard)
            transaction.set_rollback(roll_back)
    assert woken == [2]

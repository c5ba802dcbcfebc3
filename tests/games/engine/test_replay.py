import pytest

from games.engine import commands
from games.engine.clock import Clock
from games.engine.replay import BrokenLog, replay
from tests.support.tables import NOON, SECRET, SEED, SPITE, deal, later


def eventful():
    table = commands.move(deal(clock=Clock(60, "claim")), 0, ["play As c1", "play 2c c1"], NOON)
    table = commands.time_out(commands.undo(table, 0, later(1)), later(61))
    return commands.claim(table, 1, later(62))


LOG = list(eventful().unsaved)


def test_every_type_of_event_replays():
    assert [event.type for event in LOG] == ["started", "move", "move", "undo", "timeout", "claim"]
    assert replay(SPITE, LOG, SECRET, SEED) == eventful().saved()


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"data": {**LOG[2].data, "effects": []}}, 'its "data" is not what a replay gives'),
        ({"data": {**LOG[2].data, "move": "play 8c c1"}}, "the rules refuse it: 8c does not fit"),
        ({"data": {}}, "it is malformed"),
        ({"type": "gift"}, "it is malformed"),
        ({"at": later(0.5)}, 'its "hash" is not'),
        ({"by": "bot"}, 'its "hash" is not'),
        ({"seq": 4}, "it is missing"),
    ],
)
def test_a_changed_event_is_named(change, fault):
    with pytest.raises(BrokenLog, match=f"event 3: {fault}"):
        replay(SPITE, [*LOG[:2], LOG[2]._replace(**change), *LOG[3:]], SECRET, SEED)


@pytest.mark.parametrize(
    ("log", "secret", "seed"), [([], SECRET, SEED), (LOG, "00" * 32, SEED), (LOG, SECRET, "other")]
)
def test_the_deal_needs_its_event_its_secret_and_its_seed(log, secret, seed):
    with pytest.raises(BrokenLog, match="event 1"):
        replay(SPITE, log, secret, seed)

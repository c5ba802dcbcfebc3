from datetime import timedelta

import pytest

from games.engine import absences, courtesies
from games.engine.clock import Clock
from games.history import snapshot
from tests.support.tables import SECRET, SPITE, deal

TABLE = deal(SPITE, 2, "a seed").saved()


def load(data, secret=SECRET):
    return snapshot.load(data, SPITE, secret)


def test_clocks_offers_and_vacations_come_back_as_they_were():
    at = TABLE.at + timedelta(milliseconds=1234)
    table = TABLE._replace(clock=Clock(600, "claim").started(0, TABLE.at))
    table = absences.vacation(table, 1, at + timedelta(days=2), at)
    table = courtesies.offer(courtesies.extend(table, 1, 30, at), 0, "draw", at).saved()
    loaded = load(snapshot.dump(table))
    assert loaded == table
    assert (type(loaded.clock), type(loaded.offers["draw"])) == (Clock, frozenset)


def test_no_changed_or_missing_byte_goes_unnoticed():
    data = snapshot.dump(TABLE)
    for place in range(len(data)):
        assert load(data[:place]) is None
        assert load(data[:place] + bytes([data[place] ^ 1]) + data[place + 1 :]) is None


def test_it_is_good_only_for_its_own_game_and_code(monkeypatch):
    data = snapshot.dump(TABLE)
    assert load(data, "another secret") is None
    monkeypatch.setattr(snapshot, "CODE", "other code")
    assert load(data) is None


def test_even_a_sealed_one_can_name_no_function(monkeypatch):
    monkeypatch.setattr(snapshot, "_written", lambda table: ["os.getcwd"])
    with pytest.raises(KeyError):
        load(snapshot.dump(TABLE))

from shutil import which

import pytest

from bench import train_spite
from games.catalog.spite_and_malice.master import inputs

pytestmark = [pytest.mark.long, pytest.mark.skipif(not which("cc"), reason="needs a C compiler")]


@pytest.mark.parametrize("preset", ["classic", "family"])
def test_a_seed_gives_the_same_weights_again(preset):
    assert train_spite.train(preset, 40, 1) == train_spite.train(preset, 40, 1)


def test_training_stops_if_its_inputs_are_not_those_of_the_game(monkeypatch):
    monkeypatch.setattr(inputs, "_last_four", lambda *_: 0)
    with pytest.raises(ValueError, match="disagree"):
        train_spite.train("classic", 40, 1)

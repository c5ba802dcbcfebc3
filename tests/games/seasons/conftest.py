import pytest

from tests.support.clubs import League


@pytest.fixture
def olga(new_client):
    return new_client().sign_up("olga")


@pytest.fixture
def dee(new_client):
    return new_client().sign_up("dee")


@pytest.fixture
def league(olga):
    return lambda *players, **terms: League(olga, players, **terms)

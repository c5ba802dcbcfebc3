import pytest


@pytest.fixture(autouse=True)
def one_day(request):
    """No test in this process may run into midnight."""
    if "site" not in request.fixturenames:
        request.getfixturevalue("frozen")

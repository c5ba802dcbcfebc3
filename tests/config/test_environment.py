import pytest

from config import environment


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("smtp://host", ("host", 25, "", "", False, False)),
        ("smtp+tls://me%40a.org:p%2Fw@host", ("host", 587, "me@a.org", "p/w", True, False)),
        ("smtp://me@a.org:pw@host:587", ("host", 587, "me@a.org", "pw", True, False)),
        ("smtps://host", ("host", 465, "", "", False, True)),
        ("smtps://host:587", ("host", 587, "", "", True, False)),
    ],
)
def test_a_mail_url_is_read_as_people_write_it(monkeypatch, url, expected):
    monkeypatch.setenv("EMAIL_URL", url)
    assert environment.mail_server() == expected

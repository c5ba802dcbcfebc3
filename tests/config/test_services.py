import pytest
from django.core.exceptions import ImproperlyConfigured

from config import services


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("smtp://host", ("host", 25, "", "", False, False)),
        ("smtp+tls://me%40a.org:p%2Fw@host", ("host", 587, "me@a.org", "p/w", True, False)),
        ("smtp://me@a.org:pw@host:587", ("host", 587, "me@a.org", "pw", True, False)),
        ("smtp+tls://me:é/25#?%@x@host", ("host", 587, "me", "é/25#?%@x", True, False)),
        ("smtp://me:pw@host:2525", ("host", 2525, "me", "pw", True, False)),
        ("smtp://me:pw@localhost", ("localhost", 25, "me", "pw", False, False)),
        ("smtp://me:pw@[::1]", ("::1", 25, "me", "pw", False, False)),
        ("smtps://host", ("host", 465, "", "", False, True)),
        ("smtps://host:587", ("host", 587, "", "", True, False)),
    ],
)
def test_a_mail_url_is_read_as_people_write_it(monkeypatch, url, expected):
    monkeypatch.setenv("EMAIL_URL", url)
    assert services.mail_server() == expected


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("postgres://me:a/b@c%2B@db/cards", {"PASSWORD": "a/b@c+", "HOST": "db", "NAME": "cards"}),
        ("postgres://a:1,[::1]:2/cards", {"HOST": "a,::1", "PORT": "1,2"}),
        ("postgres://a,b/cards?target_session_attrs=any", {"target_session_attrs": "any"}),
        (
            "postgres:///cards?host=/run/postgresql&user=a@b",
            {"HOST": "/run/postgresql", "USER": "a@b"},
        ),
        ("postgres://%2Frun%2Fpostgresql/cards", {"HOST": "/run/postgresql"}),
        (
            "postgres://db?dbname=cards&sslmode=verify-full",
            {"NAME": "cards", "sslmode": "verify-full"},
        ),
        ("postgres://db/cards?keepalives_count=9", {"keepalives_count": "9", "keepalives_idle": 5}),
    ],
)
def test_a_database_url_is_read_as_libpq_reads_it(monkeypatch, url, expected):
    monkeypatch.setenv("DATABASE_URL", url)
    found = services.database()
    assert (found | found["OPTIONS"]).items() >= expected.items()


@pytest.mark.parametrize(
    ("name", "url", "cause"),
    [
        ("DATABASE_URL", "postgres://me:hush@db/cards?sslmod=x", '"sslmod" is no option'),
        ("DATABASE_URL", "postgres://me:hush@[db/cards", "is not understood"),
        ("REDIS_URL", "rediss://:hush@host?ssl_ca_cert=x", 'Did you mean "ssl_ca_certs"'),
        ("REDIS_URL", "redis://:hush@host?ssl=true", "begin with rediss://"),
        ("REDIS_URL", "redis://:hush@host/first", "is not understood"),
        ("EMAIL_URL", "smtp://me:hush50%ab@host", "Write each % of a password as %25"),
    ],
)
def test_a_wrong_url_is_refused_with_its_cure(monkeypatch, name, url, cause):
    monkeypatch.setenv(name, url)
    with pytest.raises(ImproperlyConfigured, match=cause) as refusal:
        services.database(), services.redis_url(), services.mail_server()
    assert "hush" not in str(refusal.value)

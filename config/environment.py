"""Read the settings that come from the environment, and say plainly when one is wrong."""

import os
import socket
import warnings
from contextlib import suppress
from email.utils import parseaddr
from hashlib import sha256
from ipaddress import ip_network
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

DATABASE_FILE, KEY_FILE, NOTE_FILE = "cardpost.sqlite3", "secret_key", "needs_settings"
_SQLITE_OPTIONS = {
    # SQLite has no row locks, so a transaction takes the one write lock as it begins.
    "transaction_mode": "IMMEDIATE",
    "timeout": 20,
    "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
}
_POSTGRES_OPTIONS = {
    "connect_timeout": 5,
    "tcp_user_timeout": 10_000,  # milliseconds; or a host that vanished would hold every thread
    # Planning a move's queries takes PostgreSQL longer than running them.
    "server_side_binding": True,
    "prepare_threshold": 5,
}


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def switch(name: str, default: bool) -> bool:
    value = text(name).lower()
    if value in ("on", "true", "yes", "1", "off", "false", "no", "0"):
        return value in ("on", "true", "yes", "1")
    if value:
        raise ImproperlyConfigured(f'{name} must be "on" or "off", not "{value}".')
    return default


def choice(name: str, choices: tuple[str, ...]) -> str:
    """The first choice is the default."""
    value = text(name).lower() or choices[0]
    if value not in choices:
        allowed = " or ".join(f'"{each}"' for each in choices)
        raise ImproperlyConfigured(f'{name} must be {allowed}, not "{value}".')
    return value


def seconds(name: str, default: int, most: int) -> float:
    with suppress(ValueError):
        if 0 <= (value := float(text(name) or default)) <= most:
            return value
    raise ImproperlyConfigured(f'{name} must be seconds, from 0 to {most}, not "{text(name)}".')


def networks(name: str, default: str) -> list[str]:
    listed = (text(name) or default).replace(",", " ").split()
    try:
        return [] if listed == ["none"] else [str(ip_network(each)) for each in listed]
    except ValueError:
        raise ImproperlyConfigured(
            f'{name} must be addresses or networks, like "10.0.0.0/8, ::1", not "{text(name)}".'
        ) from None


def url(name: str, schemes: tuple[str, ...], example: str) -> str:
    """Give a URL, or "" if it is unset. A wrong one is not echoed: it may hold a password."""
    value = text(name)
    try:
        parts = urlsplit(value)
        sound = parts.scheme in schemes and parts.port != 0 and bool(parts.netloc or parts.path)
    except ValueError:
        sound = False
    if value and not (sound and "://" in value):
        raise ImproperlyConfigured(f"{name} is not understood. It should look like {example}")
    return value


def data_folder() -> Path:
    return Path(text("CARDPOST_DATA") or user_data_path("cardpost")).expanduser().resolve()


def public_url() -> str:
    name, example = "CARDPOST_PUBLIC_URL", "https://cards.example.org"
    parts = urlsplit(url(name, ("http", "https"), example))
    if parts.scheme and (parts.path.strip("/") or not parts.hostname):
        raise ImproperlyConfigured(f"{name} must be a host with no path, like {example}")
    return f"{parts.scheme}://{parts.netloc.lower()}" if parts.scheme else ""


def database() -> dict[str, Any]:
    schemes = ("postgres", "postgresql", "sqlite")
    given = url("DATABASE_URL", schemes, "postgres://user:password@host:5432/cardpost")
    config: dict[str, Any] = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": str(data_folder() / DATABASE_FILE),
    }
    if given:
        with warnings.catch_warnings(action="ignore"):
            config = environ.Env.db_url_config(given)
    if not config["NAME"]:
        raise ImproperlyConfigured("DATABASE_URL must end with the name of a database.")
    defaults = _SQLITE_OPTIONS if "sqlite" in config["ENGINE"] else _POSTGRES_OPTIONS
    return {**config, "OPTIONS": defaults | config.get("OPTIONS", {}), "CONN_MAX_AGE": None}


def site_name() -> str:
    """Name the site for where its database is. A restored copy has the same name and secret."""
    place = database()
    machine = socket.gethostname() if "sqlite" in place["ENGINE"] else place["HOST"]
    # Redis's channels ignore the number of its database, so that is part of the name too.
    number = urlsplit(text("REDIS_URL")).path.strip("/") or "0"
    parts = [machine, place.get("PORT") or 5432, place["NAME"], number]
    return sha256(repr(parts).encode()).hexdigest()[:16]


class MailServer(NamedTuple):
    host: str = ""
    port: int = 25
    user: str = ""
    password: str = ""
    starttls: bool = False
    tls: bool = False


def mail_server() -> MailServer:
    """People disagree on what `smtps` means, so the two usual ports settle how TLS begins."""
    ports = {"smtp": 25, "smtp+tls": 587, "smtps": 465, "smtp+ssl": 465}
    example = "smtp+tls://user:password@smtp.example.org:587"
    parts = urlsplit(url("EMAIL_URL", tuple(ports), example))
    if not parts.scheme:
        return MailServer()
    if not parts.hostname or parts.path.strip("/") or parts.query or parts.fragment:
        raise ImproperlyConfigured(f"EMAIL_URL is not understood. It should look like {example}")
    user, password = unquote(parts.username or ""), unquote(parts.password or "")
    port = parts.port or ports[parts.scheme]
    tls = port == 465 or (ports[parts.scheme] == 465 and port != 587)
    starttls = not tls and (parts.scheme != "smtp" or port == 587)
    return MailServer(parts.hostname, port, user, password, starttls, tls)


def mail_sender(login: str) -> str:
    """Most providers send only from the address that signs in."""
    name, host = "CARDPOST_EMAIL_FROM", urlsplit(public_url()).hostname or "localhost"
    sender = text(name) or f"Cardpost <{login if '@' in login else f'cardpost@{host}'}>"
    if text(name) and not ("@" in parseaddr(sender)[1] and sender.isprintable()):
        raise ImproperlyConfigured(f'{name} must be like "Cardpost <cards@example.org>".')
    return sender


def secret_key() -> str:
    return text("CARDPOST_SECRET_KEY") or key_in(data_folder())


def key_in(folder: Path) -> str:
    return (folder / KEY_FILE).read_text().strip() if (folder / KEY_FILE).exists() else ""

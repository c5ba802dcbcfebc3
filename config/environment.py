"""Read the settings that come from the environment, and say plainly when one is wrong."""

import os
import secrets
import warnings
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

_SQLITE_OPTIONS = {
    # SQLite has no row locks, so a transaction takes the one write lock as it begins.
    "transaction_mode": "IMMEDIATE",
    "timeout": 20,
    "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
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
        "NAME": str(data_folder() / "cardpost.sqlite3"),
    }
    if given:
        with warnings.catch_warnings(action="ignore"):
            config = environ.Env.db_url_config(given)
    if not config["NAME"]:
        raise ImproperlyConfigured("DATABASE_URL must end with the name of a database.")
    defaults = _SQLITE_OPTIONS if "sqlite" in config["ENGINE"] else {"connect_timeout": 5}
    return {**config, "OPTIONS": defaults | config.get("OPTIONS", {}), "CONN_MAX_AGE": None}


def secret_key() -> str:
    kept = _key_file()
    return text("CARDPOST_SECRET_KEY") or (kept.read_text().strip() if kept.exists() else "")


def prepare_data_folder() -> None:
    """Make the data folder and the secret key, if this site keeps anything there."""
    if not text("DATABASE_URL") or not secret_key():
        data_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    if not secret_key():
        _key_file().touch(mode=0o600)
        _key_file().write_text(secrets.token_urlsafe(48))


def _key_file() -> Path:
    return data_folder() / "secret_key"

"""Read the settings that come from the environment, and say plainly when one is wrong."""

import os
import re
from contextlib import suppress
from email.utils import parseaddr
from ipaddress import ip_network
from pathlib import Path
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

DATABASE_FILE, KEY_FILE, NOTE_FILE = "cardpost.sqlite3", "secret_key", "needs_settings"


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


def count(name: str, default: int, most: int) -> int:
    with suppress(ValueError):
        if 0 <= (value := int(text(name) or default)) <= most:
            return value
    raise ImproperlyConfigured(f'{name} must be a number from 0 to {most}, not "{text(name)}".')


def networks(name: str, default: str) -> list[str]:
    listed = (text(name) or default).replace(",", " ").split()
    try:
        return [] if listed == ["none"] else [str(ip_network(each)) for each in listed]
    except ValueError:
        raise ImproperlyConfigured(
            f'{name} must be addresses or networks, like "10.0.0.0/8, ::1", not "{text(name)}".'
        ) from None


def data_folder() -> Path:
    return Path(text("CARDPOST_DATA") or user_data_path("cardpost")).expanduser().resolve()


def backup_folder() -> str:
    folder = Path(given := text(name := "CARDPOST_BACKUP_DIR")).expanduser()
    if given and not folder.is_absolute():  # a command and the site start in different places
        raise ImproperlyConfigured(f'{name} must begin with "/" or "~/", not "{given}".')
    return given and str(folder)


def web_address(name: str, example: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(given := text(name))
        is_plain = given.isascii() and given.isprintable() and " " not in given
        is_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        if not given or (is_web and is_plain and not parts.username):
            return given
    raise ImproperlyConfigured(f"{name} must be an address with no login, like {example}")


def telegram_token() -> str:
    token = text(name := "CARDPOST_TELEGRAM_TOKEN")
    if token and not re.fullmatch(r"\d+:[\w-]+", token, re.ASCII):
        raise ImproperlyConfigured(f'{name} must be as BotFather gave it, like "123456:ABC-def".')
    return token


def public_url() -> str:
    if not (given := text(name := "CARDPOST_PUBLIC_URL")):
        return ""
    with suppress(ValueError):
        parts = urlsplit(given)
        is_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        if is_web and not parts.path.strip("/"):
            return f"{parts.scheme}://{parts.netloc.lower()}"
    example = "https://cards.example.org"
    raise ImproperlyConfigured(f"{name} must be a host with no path, like {example}")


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

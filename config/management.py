"""Management commands, Django's and ours. Each acts on the site's own data, or refuses."""

import sys
from pathlib import Path

import django
from django.core.management import CommandError, execute_from_command_line, get_commands
from django.db import connection

from config import data_folder, environment, services

_NEED_NO_SITE = ("check", "makemigrations", "move_from")


def manage(command: str, words: list[str]) -> None:
    import config.celery  # noqa: F401 - also fails early, and plainly, on a wrong setting

    django.setup()
    asks_for_help = command not in get_commands() or {"-h", "--help"} & set(words)
    if not (asks_for_help or command in _NEED_NO_SITE or _is_in_memory()):
        _check_site(command)
    try:
        # With --traceback Django raises a refusal, and does not print it under its class's name.
        execute_from_command_line(["cardpost", command, "--traceback", *words])
    except CommandError as error:
        if "--traceback" in words:
            raise
        sys.exit(f"cardpost: {error}")


def _check_site(command: str) -> None:
    data_folder.check_settings()
    if command == "restore":  # it is for when the database or the key is lost
        return
    data_folder.check_database(may_be_new=command == "migrate")
    if get_commands()[command] == "games" and not environment.secret_key():
        raise data_folder.missing_key()
    if command == "migrate":
        database = connection.settings_dict["NAME"]
        print(f"Database: {connection.display_name}, {database}")


def _is_in_memory() -> bool:
    return Path(services.database()["NAME"]).name == ":memory:"

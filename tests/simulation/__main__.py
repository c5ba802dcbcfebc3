"""Play months of games in minutes: python -m tests.simulation [GAMES [DAYS [SEED]]]."""

import json
import os
import sys
from datetime import UTC, datetime
from random import Random
from tempfile import TemporaryDirectory

import django
import time_machine

from tests.support import services

START = datetime(2027, 3, 9, tzinfo=UTC)  # New York's clocks change on day 5, London's on day 19


def simulate(games=200, days=90, seed=1):
    from django.core.management import call_command
    from django.db import connection

    import config.celery  # noqa: F401
    from tests.simulation.world import World

    call_command("migrate", verbosity=0)
    try:
        with time_machine.travel(START, tick=False) as traveller:
            return World(Random(seed), traveller, games, days).run()
    finally:
        connection.close()


with TemporaryDirectory() as folder, services.fresh_database(services.POSTGRES) as database:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    services.POSTGRES = database or f"sqlite:///{folder}/site.sqlite3"
    django.setup()
    print(json.dumps(simulate(*map(int, sys.argv[1:])), indent=2, sort_keys=True))

"""How late an idle service rings a game's timers, beside a plain sleep on the same machine."""

import json
import subprocess
import sys
import tempfile
import time
from datetime import datetime
from pathlib import Path
from statistics import median
from typing import Any
from urllib.request import Request, urlopen

DEALS = 5
MANAGE = Path(__file__).parents[1] / "manage.py"


def ask(url: str, body: object = None, token: str = "") -> Any:
    data = None if body is None else json.dumps(body).encode()
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    with urlopen(Request(url, data, headers)) as response:
        return json.load(response)


def measure(api: str) -> None:
    person = {"username": f"bench{time.time_ns()}", "password": "four rounds of the table"}
    ask(f"{api}/accounts", person)
    token = ask(f"{api}/tokens", person)["token"]
    terms = {"game": "spit_in_the_ocean", "opponents": [{"bot": "easy"}] * 2}
    timers: list[float] = []
    sleeps: list[float] = []
    for _ in range(DEALS):
        game = f"{api}/games/{ask(f'{api}/games', terms, token)['id']}"
        for _ in range(5):  # the deal's four timers are a second apart
            began = time.monotonic()
            time.sleep(1)
            sleeps.append(time.monotonic() - began - 1)
        events = ask(f"{game}/events", token=token)["results"][:5]
        start, *rung = (datetime.fromisoformat(event["at"]) for event in events)
        timers += [(at - start).total_seconds() - due for due, at in enumerate(rung, 1)]
        ask(f"{game}/resign", {}, token)
    for name, late in (("A plain sleep", sleeps), ("A game's timer", timers)):
        print(f"{name:16} late by {median(late) * 1000:5.1f} ms, at worst {max(late) * 1000:5.1f}")


def main() -> None:
    with tempfile.TemporaryDirectory() as data:
        serve = [sys.executable, str(MANAGE), "serve", "--port", "0", "--data", data]
        with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                measure(f"{server.stdout.readline().split()[-1]}/api/v1")
            finally:
                server.terminate()


if __name__ == "__main__":
    main()

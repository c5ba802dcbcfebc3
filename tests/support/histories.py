"""Games that have a past, in a database or in a file."""

import io
import json
from random import Random
from unittest.mock import patch

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from games.catalog import GAMES
from games.engine.fairness import digest
from games.history import reports, signing
from games.history.export import export, tell
from games.history.files import Reader
from games.log import store
from games.models import Game
from tests.support.playouts import next_command, playout
from tests.support.tables import SECRET

KEY = Ed25519PrivateKey.from_private_bytes(bytes(32))
SHORT = {
    "spite_and_malice": (2, {"payoff_size": 10}),
    "spider": (1, {"suits": 1}),
    "spit_in_the_ocean": (3, {"hands": 2}),
    "spoons": (3, {}),
    "speed": (2, {}),
}


def play_on(game, events=None, seed=0):
    """Play a stored game to its end, or only so far, with no request for each move."""
    row, rng = Game.objects.get(pk=game["id"]), Random(seed)
    table, log = store.table(row), store.events(row)
    while not table.result and table.seq != events:
        table = next_command(table, [*log, *table.unsaved], rng, 0)(table)
    assert bool(table.result) == (events is None)
    store.append(row, table, store.derived(row, table))
    return game


def played(name, players, events=None, **terms):
    seats, options = SHORT[name]
    terms = {"game": name, "options": options, **terms}
    with patch("secrets.token_hex", return_value=digest(f"{name} {events}")):  # one deal each time
        return play_on(players[0].start(*players[1:seats], **terms), events)


def export_of(table, log, names=None):
    deal = log[0].data
    names = names or [f"p{seat}" for seat in range(table.seats)]
    game = {
        **{term: deal[term] for term in ("game", "rules_version", "options", "clock", "seeded")},
        "id": "0" * 16,
        "status": "finished",
        "seq": table.seq,
        "commitment": digest(SECRET),
        "seats": [
            {"seat": seat, "name": name, "bot": deal["bots"][seat], "guest": False}
            for seat, name in enumerate(names)
        ],
        "you": 0,
        "result": table.result.as_json(),
        "created_at": log[0].content()["at"],
        "updated_at": log[-1].content()["at"],
    }
    made = export(game, tell(game, log, whole=True), secret=SECRET, seed=table.seed)
    return json.loads(json.dumps(made | {"signature": signing.sign(made, KEY)}))


def playout_export(name, number=0):
    tables, _, log = playout(GAMES[name], number)
    return export_of(tables[-1], log)


def read(content):
    (game,) = games_in(content)
    return game


def games_in(content):
    return list(reports.games_in(Reader(file_of(content))))


def verify(content, **demands):
    verification = reports.Verification(**demands)
    verification.add(file_of(content))
    return "\n".join(verification.report())


def file_of(content):
    content = content if isinstance(content, str | bytes) else json.dumps(content)
    return io.BytesIO(content.encode() if isinstance(content, str) else content)


def moves_of(exported):
    """Give what text keeps of a game."""
    events = [event for event in exported["events"] if "move" in event["data"]]
    told = [
        (event["type"], event["seat"], event["by"], event["data"]["effects"]) for event in events
    ]
    return told, exported["game"]["result"]

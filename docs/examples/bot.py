"""A bot that accepts every invitation and plays any game: bot.py SITE TOKEN"""

import json
import random
import sys
import time
from contextlib import suppress
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

if len(sys.argv) != 3 or "://" not in sys.argv[1]:
    sys.exit("Run it as in: python3 bot.py http://127.0.0.1:8000 TOKEN")
SITE, TOKEN = sys.argv[1].rstrip("/"), sys.argv[2]


def ask(path: str, body: object = None, key: str = "") -> Any:
    """Ask until there is an answer. The key makes it safe to send a POST again."""
    headers = {"Authorization": f"Bearer {TOKEN}"} | ({"Idempotency-Key": key} if key else {})
    data, wait = None if body is None else json.dumps(body).encode(), 0.02
    while True:
        try:
            return urlopen(Request(f"{SITE}/api/v1{path}", data, headers), timeout=30)
        except HTTPError as error:
            if error.code < 500 and error.code != 429:
                why = json.load(error)["detail"]
                return print("Refused:", why) if key else sys.exit(why)
            time.sleep(int(error.headers.get("Retry-After", 5)))
        except (OSError, HTTPException) as error:
            print("No answer:", error)
            time.sleep(wait := min(wait * 2, 10))


def choose(game: dict[str, Any]) -> str:
    """Your own idea goes here. game["view"] has the cards."""
    liked = ([m for m in game["legal_moves"] if word in m] for word in ("grab", "payoff", "play"))
    return str(random.choice(next(filter(None, liked), game["legal_moves"])))


def attend(game: dict[str, Any]) -> None:
    """Make at most one move. The stream then brings the game again."""
    path, key = f"/games/{game['id']}", f"{game['id']}-{game['seq']}"
    if game["status"] == "waiting" and not game["seats"][game["you"]]["joined"]:
        ask(f"{path}/join", {"auto_pass": True}, key)
    elif game["legal_moves"]:
        after = game["seq"] if len(game["to_move"]) == 1 else None  # a live game does not wait
        ask(f"{path}/moves", {"moves": [choose(game)], "after": after}, key)
    elif game["result"]:
        print(game["id"], "won" if game["you"] in game["result"]["winners"] else "did not win")


while True:
    # A new connection begins with every game as it stands, so a cut loses nothing.
    with suppress(OSError, HTTPException), ask("/me/stream") as stream:
        print("Connected. Invite me to a game.")
        for line in stream:
            if line.startswith(b"data: ") and line.endswith(b"\n"):
                attend(json.loads(line.removeprefix(b"data: ")))

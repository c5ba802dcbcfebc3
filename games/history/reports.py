"""What `cardpost verify` and `cardpost replay` print."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import BinaryIO

from common.refusals import Refusal
from games.engine.outbound import Viewer
from games.engine.wording import listed
from games.history import positions
from games.history.checked import Checked
from games.history.export import names_of, rules_of
from games.history.files import games_in
from games.history.tags import NO_DATE

_NOT_NOTED = "That this is the game which you saw: give --hash with a hash noted during play."


def verify(file: BinaryIO, noted: Sequence[str] = (), key: str | None = None) -> Iterator[str]:
    proved: Counter[str] = Counter()
    unproved: Counter[str] = Counter()
    count, finished, unseen = 0, 0, set(noted)
    for game in _whole(games_in(file)):
        count, finished = count + 1, finished + bool(game.table)
        places = {each: place for each in noted if (place := _place_of(each, game))}
        unseen -= places.keys()
        signed, doubted = _signature(game, key, count)
        proved.update([*game.proved, *signed, *places.values()])
        unproved.update([*doubted, *[_NOT_NOTED] * (game.has_chain and not noted), *game.unproved])
    if unseen:
        why = "" if game.has_chain else " Only a finished game in JSON has one to check."
        raise Refusal("not_verified", f"The hash {min(unseen)} is not in the chain.{why}")
    if key and not finished:
        raise Refusal("not_verified", "Nothing here is signed: only a finished game can be.")

    yield (
        f"{count:,} games, and no fault found." if count > 1 else f"No fault found. {_title(game)}"
    )
    if count == 1 and game.more:
        yield "It is one game out of a file of many."
    for heading, claims in (("Proved:", proved), ("Not proved:", unproved)):
        yield heading
        for claim, times in claims.items():
            yield f"  - {claim}" + (f" ({times:,} of {count:,})" if count > 1 else "")


def replay(file: BinaryIO, as_json: bool) -> Iterator[str]:
    for number, game in enumerate(_whole(games_in(file))):
        if as_json and game.table is None and not (number or game.more):
            raise Refusal("not_finished", "An unfinished game has no seed to make positions from.")
        if as_json:
            yield from _positions(game)
            continue
        yield "\n" * bool(number) + _title(game)
        if not game.export["events"]:
            yield "It has no events to tell, or is in text, which needs the seed to be replayed."
        for event in game.export["events"]:
            if text := event.get("text"):
                yield f"{event['seq']:4}. {_printable(text)}"
        for message in game.export.get("chat", ()):
            who = names_of(game.export["game"])[message["seat"]]
            yield f"{message['at']} {who}: {message['text']}"


def _whole(games: Iterable[Checked]) -> Iterator[Checked]:
    """Name the game that a fault is in, and miss the end of a download that has none."""
    count, more = 0, False
    try:
        for game in games:
            count, more = count + 1, game.more
            yield game
    except Refusal as fault:
        where = f"Game {count + 1} of the file. " if count else ""
        raise Refusal(fault.code, where + fault.detail) from None
    if more and count > 1:
        raise Refusal("bad_file", f"The file is cut off: game {count:,} says that more follow.")


def _signature(game: Checked, key: str | None, number: int) -> tuple[list[str], list[str]]:
    signer = (game.export.get("signature") or {}).get("public_key")
    if key and game.table and signer != key:
        found = f"is signed by another key, {signer}" if signer else "is not signed"
        raise Refusal("not_verified", f"Game {number} of the file {found}.")
    if not signer:
        return [], []
    whose = "Whose key that is: give --key with the one at the site's /.well-known/cardpost.json."
    return [f"The log and the names are signed by the key {signer}."], [] if key else [whose]


def _place_of(noted: str, game: Checked) -> str | None:
    if game.table and game.export["game"]["commitment"] == noted:
        return "Your hash is the game's commitment."
    for event in game.log if game.has_chain else ():
        if event.hash == noted:
            return f"Your hash is that of event {event.seq}, so nothing up to there has changed."
    return None


def _positions(game: Checked) -> Iterator[str]:
    head, table = game.export["game"], game.table
    if table is None:
        return
    seed = table.seed if head["seeded"] else None
    viewer = Viewer(table.rules, head["you"], names_of(head), sees_all=True)
    for event, then in positions.tables(table.rules, game.log, table.secret, seed):
        yield json.dumps({"game_id": head["id"], **positions.position(event, then, viewer)})


def _title(game: Checked) -> str:
    head = game.export["game"]
    players = listed([name or "an empty seat" for name in names_of(head)])
    day = f"{game.log[0].at:%Y-%m-%d}" if game.log else head["created_at"][:10]
    unended = "cancelled" if head.get("status") == "cancelled" else "unfinished"
    facts = [
        players,
        *[day] * (day != NO_DATE),
        f"{len(game.log):,} events" if game.log else unended,
    ]
    return f"{rules_of(head).title}: {', '.join(facts)}."


def _printable(text: str) -> str:
    """An unfinished game's words are the file's own, and could hold codes for the terminal."""
    return re.sub(r"[\0-\x1f\x7f-\x9f]", " ", text)

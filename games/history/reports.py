"""What `cardpost verify` and `cardpost replay` print."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import BinaryIO

from common.messages import listed
from common.refusals import Refusal
from games.engine.outbound import Viewer
from games.history import positions
from games.history.checked import Checked
from games.history.export import names_of, rules_of
from games.history.files import Mapper, Reader
from games.history.tags import NO_DATE

_NOT_NOTED = "That this is the game which you saw: give --hash with a hash noted during play."
_EMPTY = "There is no game here: the file is empty. If you expected some, download it again."
_ONE_OF_MANY = "It is one game out of a file of many."


class Verification:
    """What any number of files prove, taken together."""

    def __init__(self, noted: Sequence[str] = (), key: str | None = None) -> None:
        self._noted, self._unseen, self._key = noted, set(noted), key
        self._proved: Counter[str] = Counter()
        self._unproved: Counter[str] = Counter()
        self._count, self._finished, self._has_chain = 0, 0, False
        self._about_last: list[str] = []
        self._skipped: list[str] = []

    def add(self, file: BinaryIO, label: str = "", mapper: Mapper = map) -> None:
        """Raise a Refusal at the file's first fault."""
        reader = Reader(file, mapper=mapper)
        for number, game in enumerate(games_in(reader), 1):
            places = {each: place for each in self._noted if (place := _place_of(each, game))}
            signed, doubted = _signature(game, self._key, number)
            unnoted = [_NOT_NOTED] * (game.has_chain and not self._noted)
            self._proved.update([*game.proved, *signed, *places.values()])
            self._unproved.update([*doubted, *unnoted, *game.unproved])
            self._unseen -= places.keys()
            self._count, self._finished = self._count + 1, self._finished + bool(game.table)
            self._has_chain |= game.has_chain
            self._about_last = [f"No fault found. {_title(game)}", *[_ONE_OF_MANY] * game.more]
        self._skipped += (label + each for each in reader.skipped)

    def report(self) -> Iterator[str]:
        count = self._count
        if self._unseen:
            why = "" if self._has_chain else " Only a finished game in JSON has one to check."
            raise Refusal("not_verified", f"The hash {min(self._unseen)} is not in the chain.{why}")
        if self._key and not self._finished:
            raise Refusal("not_verified", "Nothing here is signed: only a finished game can be.")
        yield from self._about_last if count == 1 else [f"{count:,} games, and no fault found."]
        yield from self._skipped
        for heading, claims in (("Proved:", self._proved), ("Not proved:", self._unproved)):
            yield from [heading] * bool(claims)
            for claim, times in claims.items():
                yield f"  - {claim}" + (f" ({times:,} of {count:,})" if count > 1 else "")


def replay(file: BinaryIO, as_json: bool) -> Iterator[str]:
    for number, game in enumerate(games_in(reader := Reader(file))):
        if as_json and game.table is None and not (number or game.more):
            which = "A sealed try" if game.sealed_until else "An unfinished game"
            raise Refusal("not_finished", f"{which} has no seed to make positions from.")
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
    yield from () if as_json else reader.skipped


def games_in(reader: Reader) -> Iterator[Checked]:
    """Stop at the first fault, and name the game that it is in."""
    number = 0
    for number, game in enumerate(reader, 1):
        if isinstance(game, Refusal):
            where = f"Game {number} of the file. " if number > 1 else ""
            raise Refusal(game.code, where + game.detail)
        yield game
    if not number:
        raise Refusal("bad_file", _EMPTY)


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
    state = f"sealed until {game.sealed_until}" if game.sealed_until else unended
    facts = [
        players,
        *[day] * (day != NO_DATE),
        f"{len(game.log):,} events" if game.log else state,
    ]
    return f"{rules_of(head).title}: {', '.join(facts)}."


def _printable(text: str) -> str:
    """An unfinished game's words are the file's own, and could hold codes for the terminal."""
    return re.sub(r"[\0-\x1f\x7f-\x9f]", " ", text)

"""Check a JSON export against the rules, its own chain and its signature."""

import re
from collections.abc import Iterator
from typing import Any

from common.messages import joined, say, say_count
from common.refusals import Refusal
from common.values import Json, timestamp
from games.engine.events import Event
from games.engine.fairness import canonical, chain_hash, digest, mix_seed
from games.engine.options import read_options
from games.engine.replay import BrokenLog, replay
from games.engine.rules import WINNABLE, Rules
from games.engine.table import Table
from games.history import schema, signing
from games.history.checked import Checked, sealed
from games.history.export import export, tell

_ASIDE = (
    "The chat, the id, the reader's seat, the marks of bot accounts and when it was created, "
    "which nothing covers."
)
_WELL_FORMED = "It is well formed, and its events are numbered with no gap."


def check_export(found: Any) -> Checked:
    schema.check_shape(found)
    game = found["game"]
    rules = schema.find_rules(game["game"], game["rules_version"])
    _check_head(found)
    try:
        if game["status"] != "finished":
            return _unfinished(found)
        if game.get("sealed_until") and not found["secret"]:
            return _sealed(found)
        return _finished(found, rules)
    except BrokenLog as fault:
        where = say("The first fault is in {event_and_fault}", event_and_fault=fault.args[0])
        raise _false(where if where.endswith(".") else joined("", [where, "."])) from None


def _check_head(found: Json) -> None:
    game, chat = found["game"], found.get("chat", [])
    numbers = list(range(len(game["seats"])))
    if [seat["seat"] for seat in game["seats"]] != numbers:
        raise _false(say("The seats are not numbered in order, from 0."))
    if {game["you"] or 0, *(message["seat"] for message in chat)} - set(numbers):
        raise _false(say('"you", or a message, names a seat that the game does not have.'))
    try:
        for time in (game["created_at"], game["updated_at"], *(message["at"] for message in chat)):
            schema.read_time(time)
    except ValueError as error:
        raise Refusal(
            "bad_file", say("A time is impossible: {reason}.", reason=error.args[0])
        ) from None


def _finished(found: Json, rules: Rules[Any]) -> Checked:
    game, secret, seed = found["game"], found["secret"], found["seed"]
    if not (secret and seed and game["result"] and all(seat["name"] for seat in game["seats"])):
        raise _false(say("A finished game must have its secret, seed, result and names."))
    if digest(secret) != game["commitment"]:
        raise _false(say("The secret is not the one that the commitment was made to."))
    deal = _check_deal(found, rules)
    mixed = seed == mix_seed(secret, deal["entropy"])
    if not (mixed or game["seeded"]):
        raise _false(say("The seed does not come from the secret and the players' entropy."))

    log: list[Event] = []
    table = replay(rules, _chained(found, log), secret, None if mixed else seed)
    _check_ending(found, table)
    proved = [
        "The secret is the one that the commitment was made to.",
        "Every shuffle, move and effect is what the rules give, and so is the result.",
        "The hash chain is whole.",
    ]
    unproved = [_ASIDE]
    if game["seeded"]:
        unproved.insert(0, "That the deal was random: the game's creator chose it.")
    elif game["options"].get(WINNABLE):
        proved.insert(1, "The seed comes from the secret.")
        unproved.insert(0, "That the deal was random: the site picked one that can be won.")
    else:
        proved.insert(1, "The seed comes from the secret and the players' entropy.")
    signature, chat = found.get("signature"), found.get("chat", [])
    if not signature:
        unproved.insert(0, "That it was ever played: anyone can make up an unsigned game.")
    elif not signing.holds(found):
        raise _false(say("The signature does not fit: it, or a name, has been changed."))

    told = tell(game, log, whole=True)
    fresh = export(game, told, secret=secret, seed=seed, chat=chat, signature=signature)
    pairs = zip(found["events"], fresh["events"], strict=True)
    if any(given.get("text", made["text"]) != made["text"] for given, made in pairs):
        unproved.append('The "text" of its events, which is not what this release says of them.')
    return Checked(fresh, log, table, proved, unproved, found.get("more", False), has_chain=True)


def _check_deal(found: Json, rules: Rules[Any]) -> Json:
    """The engine trusts the terms of a deal, so they are held to what a site would allow."""
    game, first = found["game"], next(_events(found), None)
    if first is None or (first.seq, first.type) != (1, "started"):
        raise BrokenLog(1, say("it is missing"))
    seats, entropy = len(game["seats"]), first.data.get("entropy")
    bots = [seat["bot"] for seat in game["seats"]]
    same = ("game", "rules_version", "options", "clock", "seeded", "commitment")
    for name, value in ({name: game[name] for name in same} | {"bots": bots}).items():
        if canonical(first.data.get(name)) != canonical(value):
            raise BrokenLog(1, say('its "{name}" is not that of the game', name=name))
    digests = isinstance(entropy, list) and len(entropy) == seats
    if not (digests and all(re.fullmatch("[0-9a-f]{64}", str(each)) for each in entropy or ())):
        raise BrokenLog(1, say('its "entropy" is not a digest for each seat'))
    try:
        allowed = read_options(rules, game["options"], seats) == game["options"]
    except Refusal as refusal:
        raise BrokenLog(1, refusal.detail) from None
    if not allowed or set(bots) - {None, *rules.bots}:
        raise BrokenLog(1, say("its options or bots are not those of any game"))
    return first.data


def _chained(found: Json, log: list[Event]) -> Iterator[Event]:
    """Hash each event as the file has it, after the replay has had its say: that says more."""
    seats = found["game"]["seats"]
    for event in _events(found):
        yield event
        if event.hash != chain_hash(found["secret"], log[-1].hash if log else "", event):
            raise BrokenLog(event.seq, say("it is not what its hash was made from"))
        person = event.seat is not None and not seats[event.seat]["bot"]
        if event.by != "system" and event.by != ("player" if person else "bot"):
            raise BrokenLog(event.seq, say('its "by" does not fit its seat'))
        log.append(event)


def _events(found: Json) -> Iterator[Event]:
    for seq, entry in enumerate(found["events"], 1):
        try:
            yield schema.read_event(entry, len(found["game"]["seats"]))
        except ValueError as error:
            raise BrokenLog(seq, error.args[0]) from None


def _check_ending(found: Json, table: Table) -> None:
    game = found["game"]
    if not table.result:
        raise BrokenLog(table.seq + 1, say("it is missing, and the game has not ended"))
    if game["seq"] != table.seq:
        raise _miscounted(game["seq"], table.seq)
    if game["updated_at"] != timestamp(table.at):
        raise _false(say("The game's date is not that of its last event."))
    if game["result"] != table.result.as_json():
        raise _false(
            say(
                "The result is not what the moves give: {result}.",
                result=canonical(table.result.as_json()),
            )
        )


def _unfinished(found: Json) -> Checked:
    if found["game"]["result"] or found["secret"] or found["seed"] or found.get("signature"):
        raise _false(say("An unfinished game can have no result, secret, seed or signature."))
    for event in _numbered(found):
        if any(isinstance(e, dict) and e.get("type") == "ended" for e in event.data["effects"]):
            raise BrokenLog(event.seq, say("it ends a game that is said to be unfinished"))
    unproved = ["Anything about its cards, moves or chain: the secret is kept until it ends."]
    return Checked(found, [], None, [_WELL_FORMED], unproved, found.get("more", False))


def _sealed(found: Json) -> Checked:
    if found["seed"] or found.get("signature"):
        raise _false(say("A sealed game can have no seed or signature."))
    list(_numbered(found))
    return sealed(found, found["game"]["sealed_until"], [_WELL_FORMED], found.get("more", False))


def _numbered(found: Json) -> Iterator[Event]:
    """Give the events, of which no more can be checked without the secret than their numbers."""
    seq = 0
    for seq, event in enumerate(_events(found), 1):
        if event.seq != seq:
            raise BrokenLog(seq, say("it is missing"))
        yield event
    if seq != found["game"]["seq"]:
        raise _miscounted(found["game"]["seq"], seq)


def _miscounted(claimed: int, logged: int) -> Refusal:
    return _false(
        say_count(
            "The game claims {count} event, and its log has {logged}.",
            "The game claims {count} events, and its log has {logged}.",
            claimed,
            logged=logged,
        )
    )


def _false(cause: str) -> Refusal:
    return Refusal("not_verified", cause)

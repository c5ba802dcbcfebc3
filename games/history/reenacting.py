"""Play the moves of a game in text, to get the export that they stand for."""

import re
from collections import deque
from collections.abc import Iterator
from datetime import datetime
from itertools import islice

from common.messages import say, sentences
from common.refusals import Refusal, quoted
from common.values import Json, timestamp
from games.engine import commands, courtesies
from games.engine.clock import Clock
from games.engine.events import By
from games.engine.fairness import canonical, digest, mix_seed
from games.engine.table import Table
from games.history.checked import Checked, sealed
from games.history.export import export, rules_of, tell
from games.history.notation import result_tag
from games.history.parsing import Said, Sheet, at_line
from games.history.tags import Tags

_LINES_OF_A_MOVE = 6
_AS_IN_CHESS = {"1-0": "p1", "0-1": "p2", "1/2-1/2": "nobody"}
_TEXT_LACKS = "That it was really played so, or by whom: text has no times, chain or signature."


def check_sheet(sheet: Sheet) -> Checked:
    tags = Tags(sheet)
    game, stated, more = tags.game(), tags.text("Result"), bool(tags.text("More"))
    bare, in_order = export(game | {"result": None}, []), ["Its tags are in order."]
    if stated == "*":
        unproved = ["Anything about its cards or moves: it is unfinished, so it has no seed."]
        return Checked(bare, [], None, in_order, unproved, more)
    if (until := tags.sealed_until()) and not tags.seed():
        return sealed(bare, until, in_order, more)

    table = _deal(tags, game)
    log, skipped = list(table.unsaved), tags.unknown()
    for after, last_line in _play(table, sheet):
        table = after
        log += table.unsaved
        if table.result:
            skipped.append((last_line + 1, _below(sheet, last_line)))
    if not table.result:
        last = sheet.moves[-1].line if sheet.moves else sheet.line
        raise at_line(
            last, say("the moves stop before the game ends. It is cut off, or unfinished.")
        )
    result, stated = table.result.as_json(), _AS_IN_CHESS.get(stated, stated)
    if stated and _words(stated) not in (whole := _words(result_tag(result)), whole[:-1]):
        cause = say('the moves give the result "{result}".', result=result_tag(result))
        raise tags.fault("Result", cause, "not_verified")

    deal = log[0].data
    game |= {"status": "finished", "seq": table.seq, "result": result}
    game |= {"seeded": deal["seeded"], "commitment": deal["commitment"]}
    proved = ["Every move is legal in the deal that the seed gives, and they lead to the result."]
    unproved = [_TEXT_LACKS]
    if deal["seeded"]:
        unproved.append("That the deal was random: nothing shows where its seed came from.")
    else:
        proved.append("The seed comes from the secret and the players' entropy.")
    made = export(
        game | {"updated_at": timestamp(table.at)},
        tell(game, log, whole=True),
        secret=table.secret,
        seed=table.seed,
    )
    return Checked(made, log, table.saved(), proved, unproved, more, skipped=skipped)


def _play(table: Table, sheet: Sheet) -> Iterator[tuple[Table, int]]:
    """Give the table after each move, and the move's last line."""
    last_line = 0
    for said in sheet.moves:
        numbered = enumerate(said.text.split("\n"), said.line)
        lines = deque(Said(number, text, said.seat) for number, text in numbered if text.strip())
        while lines:
            if (
                table.result
                and lines[0].line > last_line
                and not _goes_on(_below(sheet, last_line))
            ):
                return
            table, count = _next_move(table.saved(), list(islice(lines, _LINES_OF_A_MOVE)))
            last_line = max(lines.popleft().line for _ in range(count))
            yield table, last_line


def _next_move(table: Table, lines: list[Said]) -> tuple[Table, int]:
    """A line's end may be inside a move or between two, so take as many lines as make one."""
    faults = []
    for count in range(len(lines), 0, -1):
        text = " ".join(" ".join(each.text for each in lines[:count]).split())
        try:
            return _act(table, lines[0]._replace(text=text)), count
        except Refusal as refusal:
            faults.append((text, refusal))
    # A first line of one or two words was most likely wrapped.
    text, fault = faults[-2 if len(faults) > 1 and len(faults[-1][0].split()) < 3 else -1]
    hint = ""
    if len(text.split()) > 4:
        hint = say("Is a comma missing?")
    elif table.seq == 1 and "not in" in fault.detail:  # a message is also its English
        hint = say("Is the Seed exactly right?")
    cause = say(
        "event {number}, {move}: {fault}",
        number=table.seq + 1,
        move=quoted(text),
        fault=fault.detail,
    )
    raise at_line(lines[0].line, sentences(cause, hint), "not_verified")


def _below(sheet: Sheet, line: int) -> str:
    lines = sheet.below_tags.text.split("\n")
    return "\n".join(lines[line + 1 - sheet.below_tags.line :])


def _goes_on(after_end: str) -> bool:
    """More moves are a fault, since whoever wrote them thinks that the game had not ended."""
    return bool(re.match(r"\s*+(\d+\.\s*+)?p\d+\s*+:", after_end, re.IGNORECASE))


def _words(result: str) -> list[str]:
    return [word for word in re.findall(r"\w+", result.lower()) if word not in ("win", "wins")]


def _deal(tags: Tags, game: Json) -> Table:
    seed, seats = tags.seed(), game["seats"]
    if not seed:
        raise tags.fault("Seed", say("the Seed tag is missing, and without it there is no deal."))
    # With no secret given, the same text must still make the same game.
    stand_in = digest(canonical([seed, game | {"you": None}]))
    (secret,) = tags.digests("Secret", 1) or [stand_in]
    entropy = tags.digests("Entropy", len(seats))
    if entropy and mix_seed(secret, entropy) != seed:
        cause = say("the seed does not come from the secret and the entropy.")
        raise tags.fault("Seed", cause, "not_verified")
    return Table.start(
        rules_of(game),
        game["options"],
        secret=secret,
        entropy=entropy or [digest("")] * len(seats),
        at=datetime.fromisoformat(game["created_at"]),
        seed=None if entropy else seed,
        clock=Clock.of(game["clock"]) if game["clock"] else None,
        bots=[seat["bot"] for seat in seats],
    )


def _act(table: Table, said: Said) -> Table:
    """Time passes only as far as a timer or a deadline needs."""
    text = said.text.rstrip("?!. ") or said.text  # as in "deal?!", after the fashion of chess
    word, seat, at = text.lower(), said.seat, table.at
    if len(word) > 2000:
        raise _wrong(say("It is too long to be a move."))
    if word.startswith("(") and word.endswith(")"):
        timer = word[1:-1].strip()
        return commands.ring(table, timer, table.timers.get(timer, at))
    if seat is None or not 0 <= seat < table.seats:
        raise _wrong(say('Say whose move it is, from "P1:" to "P{seats}:".', seats=table.seats))
    match word:
        case "undo":
            return commands.undo(table, seat, at)
        case "resign" | "resigns":
            return commands.resign(table, seat, at)
        case "retire":
            return commands.retire(table, seat, at)
        case "claim":
            return commands.claim(table, seat, at)
        case "hint":
            return commands.take_hint(table, seat, at)
        case "timeout" if table.to_move != [seat]:
            raise _wrong(say("That player is not on the clock."))
        case "timeout" if table.late_seat == seat:
            return table  # time was given in between, which text leaves out
        case "timeout":
            return commands.time_out(table, table.deadline or at)
        case "agree":
            for person in (*sorted(table.people - {seat}), seat):
                table = courtesies.offer(table, person, "draw", at)
            return table
    by: By = "system" if word.endswith("*") else "bot" if seat in table.bots else "player"
    return commands.move(table, seat, text.removesuffix("*").split("+"), at, by)


def _wrong(cause: str) -> Refusal:
    return Refusal("bad_file", cause)

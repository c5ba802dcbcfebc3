"""All that a game says can be translated, and calls its reader "you"."""

import re

import pytest

from common.messages import Joined, Message
from common.refusals import Refusal
from games.catalog import GAMES
from games.engine import commands
from games.engine.autoplay import choose
from games.engine.names import Names
from games.engine.outbound import Viewer
from games.engine.wording import tell_ending, tell_event
from tests.support.playouts import kit_of, playout
from tests.support.tables import SPITE

NAMES = [f"P{seat}" for seat in range(13)]
NOON, NIGHT = "2026-01-01T12:00:00Z", "2026-01-01T23:30:00Z"


@pytest.fixture(
    params=[
        pytest.param((rules, number), id=f"{name}-{number}")
        for name, rules in GAMES.items()
        for number in (0, len(kit_of(rules).TABLES))  # a whole game, and one with leavers
    ]
)
def played(request):
    return playout(*request.param)


def plain_parts(said):
    match said:
        case Message():
            return {part for value in said.values.values() for part in plain_parts(value)}
        case Joined():
            return {part for each in said.parts for part in plain_parts(each)}
    return {said} if isinstance(said, str) else set()


def test_events_are_messages_that_never_name_their_reader(played):
    tables, _, log = played
    rules, seats = tables[0].rules, tables[0].seats
    for you in (None, 0, seats - 1):
        others = {NAMES[seat] for seat in range(seats) if seat != you}
        for seat in {you, None}:
            viewer = Viewer(rules, seat, Names(NAMES, you))
            for event in log:
                assert plain_parts(viewer.event(event)["text"]) <= others


def test_the_last_sentence_is_the_ending(played):
    tables, _, log = played
    rules, names = tables[0].rules, Names(NAMES, 0)
    ending = tell_ending(rules, tables[-1].result.as_json(), names)
    assert re.split(r"(?<=[.!]) ", Viewer(rules, 0, names).event(log[-1])["text"])[-1] == ending


def test_hints_and_reviews_give_messages(played):
    tables, _, log = played
    turns = [table for table in tables if table.turn]
    for table in turns[:: max(1, len(turns) // 6)]:
        hint = choose(
            table,
            table.turn.seat,
            table.rules.bots[table.rules.best_level],
            lambda after: log[after:],
        )
        for advice in filter(None, (hint, table.rules.sure_gain(table.state))):
            assert not plain_parts(advice.reason)


def test_refusals_are_messages(played):
    table = played[0][len(played[0]) // 2]
    for seat in range(table.seats):
        for moves in (["dance"], ["dance", "sing"]):
            with pytest.raises(Refusal) as refused:
                commands.move(table, seat, moves, table.at)
            assert plain_parts(refused.value.detail) <= {'"dance"'}


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_the_catalog_is_in_messages(rules):
    texts = [rules.title, rules.summary, rules.race_title]
    texts += [text for preset in rules.presets for text in (preset.title, preset.description)]
    for schema in rules.options.values():
        texts += [schema[key] for key in ("title", "description") if key in schema]
        texts += schema.get("items", schema).get("x-labels", [])
    assert all(isinstance(text, Message) for text in texts)


@pytest.mark.parametrize(
    ("kind", "data"),
    [
        *((kind, {}) for kind in ("undo", "resign", "retire", "hint", "foul")),
        *((kind, {}) for kind in ("draw", "pause", "resume")),
        *(("timeout", {"policy": policy}) for policy in ("claim", "autoplay", "forfeit")),
        *((k, {"offer": o}) for k in ("offer", "decline", "withdraw") for o in ("draw", "pause")),
        ("claim", {"late_seat": 1}),
        ("extend", {"to_seat": 1, "seconds": 90}),
        ("vacation", {"until": NIGHT}),
        ("vacation", {"until": None}),
        ("outage", {"since": NOON, "until": NIGHT}),
        ("outage", {"since": NOON, "until": NIGHT, "seconds": 60}),
    ],
)
def test_events_that_move_no_card_say_you_too(kind, data):
    event = {"type": kind, "seat": 0, "at": NOON, "data": {**data, "effects": []}}
    for you in (None, 0, 1):
        text = tell_event(SPITE, event, Names(NAMES, you))
        assert isinstance(text, Message)
        assert plain_parts(text) <= {NAMES[seat] for seat in (0, 1) if seat != you}


@pytest.mark.parametrize(
    ("winners", "reason", "text"),
    [
        ([], "timeout", "Nobody wins on time."),
        ([1], "timeout", "P1 wins on time."),
        ([0], "timeout", "You win on time."),
        ([1, 2], "timeout", "P1 and P2 win on time."),
        ([0, 1, 2], "timeout", "P1, P2 and you win on time."),
        ([1], "agreed", "P1 wins."),
    ],
)
def test_an_ending_has_a_sentence_for_each_kind_of_winner(winners, reason, text):
    assert tell_ending(SPITE, {"winners": winners, "reason": reason}, Names(NAMES, 0)) == text

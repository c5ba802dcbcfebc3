"""The suite that every game must pass. A game joins it with a `kit.py` in its tests' folder."""

import json
import re
from random import Random

import pytest
import rfc8785

from common.refusals import Refusal
from games.catalog import GAMES
from games.engine import commands
from games.engine.autoplay import choose
from games.engine.outbound import Viewer
from games.engine.replay import replay
from games.engine.table import MAX_EVENTS
from games.history import snapshot
from tests.support.playouts import kit_of, playout
from tests.support.tables import SECRET, SPITE

NAMES = [f"P{seat}" for seat in range(13)]
RANDOM_TABLES = 21
QUICK_TABLES = 12  # of each game; the rest are left to the long tier


@pytest.fixture(
    params=[
        pytest.param(
            (rules, number),
            id=f"{name}-{number}",
            marks=[pytest.mark.long] if number >= QUICK_TABLES else [],
        )
        for name, rules in GAMES.items()
        for number in range(len(kit_of(rules).TABLES) + RANDOM_TABLES)
    ]
)
def played(request):
    return playout(*request.param)


def some(items, count):
    return items[:: max(1, len(items) // count)]


def attempt(table, seat, *moves):
    return refusal_of(commands.move, table, seat, moves, table.at)


def refusal_of(command, *arguments):
    try:
        command(*arguments)
    except Refusal as refusal:
        return refusal.code, refusal.detail
    return None


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_the_suite_plays_every_later_option_and_the_largest_table(rules):
    numbers = range(len(kit_of(rules).TABLES) + RANDOM_TABLES)
    tables = [playout(rules, number)[0][0] for number in numbers]
    assert {name for table in tables for name in table.options} == set(rules.options)
    assert max(table.seats for table in tables) == rules.seats[-1]


def test_no_card_appears_or_vanishes(played):
    tables, _, _ = played
    kit = kit_of(tables[0].rules)
    pack = sorted(kit.pack(tables[0].options, tables[0].seats))
    for table in tables:
        assert sorted(kit.cards(table.state)) == pack


def test_every_listed_move_applies_and_every_other_is_refused(played):
    tables, _, _ = played
    kit, rng = kit_of(tables[0].rules), Random(0)
    for table in [*some(tables, 25), tables[-1]]:
        for seat in range(table.seats):
            listed = table.legal_moves(seat)
            assert len(set(listed)) == len(listed)
            assert [table.rules.spell(move) for move in listed] == listed
            tried = {*listed, *kit.conceivable_moves(table.state, seat, rng)}
            assert {move for move in tried if not attempt(table, seat, move)} == set(listed)


def test_the_game_ends_by_its_rules_and_no_leaver_wins(played):
    last = played[0][-1]
    assert last.seq < MAX_EVENTS
    assert not last.gone & set(last.result.winners)
    assert (last.to_move, last.timers) == ([], {})


def test_replaying_the_stored_log_gives_the_same_table(played):
    tables, _, log = played
    stored = [event._replace(data=json.loads(json.dumps(event.data))) for event in log]
    for table in (tables[len(tables) // 2], tables[-1]):
        assert replay(table.rules, stored[: table.seq], SECRET, table.seed) == table


def test_a_table_from_a_snapshot_is_the_replayed_one_and_goes_on_as_it_does(played):
    tables, given, _ = played
    for table, command, after in zip(tables, [*given, None], [*tables[1:], None], strict=True):
        loaded = snapshot.load(snapshot.dump(table), table.rules, SECRET)
        assert loaded == table._replace(undoable=snapshot.shortened(table.undoable))
        assert not command or command(loaded).hash == after.hash


def test_events_have_one_canonical_form_and_plain_words(played):
    tables, _, log = played
    for event in log:
        plain = json.dumps(event.content(), sort_keys=True, separators=(",", ":"))
        assert rfc8785.dumps(event.content()) == plain.encode()
        for seat in (0, None):
            text = Viewer(tables[0].rules, seat, NAMES).event(event)["text"]
            assert "None" not in text
            assert text or event.type in ("move", "timer")


def test_hidden_cards_change_nothing_that_a_seat_is_sent(played):
    check_secrecy(*played)


def test_hidden_cards_change_no_refusal_of_a_sequence_an_undo_or_a_hint(played):
    tables, _, _ = played
    kit, rng = kit_of(tables[0].rules), Random(0)
    # Hidden cards decide most just before a hand, a round or the game ends.
    for table in [*some(tables[:-1], 12), *tables[-4:-1]]:
        for seat in range(table.seats):
            if not table.legal_moves(seat):
                continue
            twins = [table._replace(state=kit.rearrange(table.state, seat, rng)) for _ in range(3)]
            for moves in sequences(table, seat, rng):
                assert {attempt(twin, seat, *moves) for twin in twins} == {
                    attempt(table, seat, *moves)
                }, moves
            for command in (commands.undo, commands.take_hint):
                answers = {refusal_of(command, each, seat, table.at) for each in (table, *twins)}
                assert len(answers) == 1


def sequences(table, seat, rng):
    """Give legal moves, each followed by a move that might be and by one that is not."""
    conceivable = kit_of(table.rules).conceivable_moves(table.state, seat, rng)
    for first in some(table.legal_moves(seat), 4):
        after = commands.move(table, seat, [first], table.at)
        for second in (*after.legal_moves(seat)[:1], rng.choice(conceivable), "nonsense"):
            yield first, second
            yield first, second, rng.choice(conceivable)


def test_hidden_cards_do_not_change_whether_a_move_can_be_undone(played):
    tables, _, _ = played
    kit, rng = kit_of(tables[0].rules), Random(0)
    for table in some([each for each in tables if each.turn], 12):
        seat = table.turn.seat
        twin = table._replace(state=kit.rearrange(table.state, seat, rng))
        for move in some(table.legal_moves(seat), 4):
            both = [commands.move(each, seat, [move], table.at) for each in (table, twin)]
            if not any(each.result for each in both):  # then every card is shown anyway
                assert len({refusal_of(commands.undo, each, seat, table.at) for each in both}) == 1


@pytest.mark.parametrize(
    ("name", "level", "number"),
    [
        *(
            (name, level, 0)
            for name, rules in GAMES.items()
            if not rules.live
            for level in rules.bots
        ),
        *((SPITE.name, level, 2) for level in SPITE.bots),  # the family game has its own weights
    ],
)
def test_hidden_cards_change_no_hint_and_no_bots_move(name, level, number):
    rules, rng = GAMES[name], Random(0)
    tables, _, log = playout(rules, number)
    for table in some([each for each in tables if each.turn], 6):
        seat = table.turn.seat
        twin = table._replace(state=kit_of(rules).rearrange(table.state, seat, rng))
        hint, twins = (choose(t, seat, rules.bots[level], lambda _: log) for t in (table, twin))
        assert hint == twins


@pytest.mark.parametrize(
    "leak",
    [
        {"public_effects": {**SPITE.public_effects, "drew": ("seat", "count", "cards")}},
        {"view": lambda self, state, seat: {**SPITE.view(state, seat), "next": state.stock[:1]}},
    ],
    ids=["effect", "view"],
)
def test_the_secrecy_check_catches_a_leak(leak):
    leaky = type("Leaky", (type(SPITE),), leak)()
    with pytest.raises(AssertionError, match="leaks"):
        check_secrecy(*playout(leaky, 2))


def check_secrecy(tables, given, log):
    rules, rng = tables[0].rules, Random(0)
    viewers = [None, *range(tables[0].seats)]

    def sent(table, seat):
        events = [Viewer(rules, seat, NAMES).event(event) for event in table.unsaved]
        return [event | {"hash": None} for event in events]

    def cards_in(value):
        return set(re.findall(r'"([A2-9TJQK][cdhs]|Jk)"', json.dumps(value)))

    for seat in viewers:
        dealt = Viewer(rules, seat, NAMES).event(log[0])
        assert cards_in(dealt) <= cards_in(tables[0].view(seat)), "the deal leaks"

    compared = 0
    for table, command in some(list(zip(tables, given, strict=False)), 60):
        for seat in viewers:
            twin = table._replace(state=kit_of(rules).rearrange(table.state, seat, rng))
            assert twin.view(seat) == table.view(seat), "the view leaks"
            assert twin.legal_moves(seat) == table.legal_moves(seat), "the moves leak"
            if seat is not None:
                for move in rng.sample(kit_of(rules).conceivable_moves(table.state, seat, rng), 5):
                    assert attempt(twin, seat, move) == attempt(table, seat, move), (
                        "a refusal leaks"
                    )
            try:
                after, twin_after = command(table), command(twin)
            except Refusal:
                continue  # the mover's own cards were among those rearranged
            # Views are safe, by the above. So where they agree, nothing new has been shown.
            if after.view(seat) == twin_after.view(seat):
                assert sent(after, seat) == sent(twin_after, seat), "an event leaks"
                compared += 1
    assert compared

import copy
import json
from functools import cache

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from common.refusals import Refusal
from games.catalog import GAMES
from games.engine import commands
from games.engine.fairness import chain_hash
from games.history import notation, signing
from games.history.schema import SCHEMA, read_event
from tests.support.histories import KEY, export_of, playout_export, verify
from tests.support.playouts import kit_of
from tests.support.tables import NOON, SECRET, TO_PAYOFF, deal, refusal

PUBLIC_KEY = signing.identify(KEY)["public_key"]
VALUES = (
    st.none()
    | st.booleans()
    | st.integers(-1, 3)
    | st.sampled_from(["", "As", "move", "system", [], {}, 0.5])
)


def short_game(seed=None):
    table = deal(seed=seed)
    table = commands.move(table, table.turn.seat, table.legal_moves(table.turn.seat)[-1:], NOON)
    table = commands.resign(table, 0, NOON)
    return export_of(table, table.unsaved, ["ann", "bob"])


@cache
def unsigned(name):
    """With leavers, so that it is short; unsigned, so that only the log can give a change away."""
    return playout_export(name, len(kit_of(GAMES[name]).TABLES)) | {"signature": None}


def places(holder, key):
    """Give every place under this one, as (the list or object that holds it, its key there)."""
    yield holder, key
    value = holder[key]
    keys = (
        range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ()
    )
    for inner in keys:
        if inner != "text":  # words for people, which `verify` reports and does not vouch for
            yield from places(value, inner)


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=150)
@given(data=st.data())
def test_any_change_to_the_log_or_the_result_is_caught(name, data):
    original = unsigned(name)
    forged = copy.deepcopy(original)
    events = forged["events"]
    spots = data.draw(
        st.sampled_from(
            [
                list(places(forged, "events")),
                list(places(forged["game"], "result")),
                [(events, index) for index in range(len(events))],
            ]
        )
    )
    (holder, key), (other, other_key) = (
        spots[data.draw(st.integers(0, len(spots) - 1))] for _ in "12"
    )
    match data.draw(st.sampled_from(["change", "drop", "repeat", "swap"])):
        case "change":
            holder[key] = data.draw(VALUES)
        case "drop":
            del holder[key]
        case "repeat" if isinstance(holder, list):
            holder.insert(key, holder[key])
        case "repeat":
            holder[f"{key} again"] = holder[key]
        case "swap":
            holder[key], other[other_key] = copy.deepcopy((other[other_key], holder[key]))
    assume(json.dumps(forged, sort_keys=True) != json.dumps(original, sort_keys=True))
    assume(not (holder is forged or holder is forged["game"]) or f"{key} again" not in holder)
    with pytest.raises(Refusal):
        verify(forged)


@pytest.mark.parametrize("name", GAMES)
def test_an_untouched_export_fits_the_schema_and_passes(name):
    Draft202012Validator(SCHEMA).validate(playout_export(name))
    assert verify(unsigned(name)).startswith("No fault found")


def rechained(forged):
    """What a forger who has the secret can do."""
    previous = ""
    for entry in forged["events"]:
        entry["hash"] = previous = chain_hash(SECRET, previous, read_event(entry, 2))
    return forged | {"signature": None}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda it: it["events"][1]["data"].update(move="play 9h c1"), "event 2: the rules refuse"),
        (lambda it: it["events"][4]["data"]["effects"][1].update(card="As"), 'event 5: its "data"'),
        (lambda it: it["events"][1].update(by="bot"), 'event 2: its "by"'),
        (lambda it: it["events"].pop(), "event 6: it is missing"),
        (lambda it: it.update(seed="another"), "event 1"),
        (lambda it: it.update(secret="0" * 64), "commitment"),
        (lambda it: it["game"]["options"].update(payoff_size=10**9), "event 1"),
        (lambda it: it["game"].update(updated_at="2001-01-01T00:00:00.000Z"), "date"),
        (lambda it: it["game"].update(status="active"), "unfinished"),
    ],
)
def test_a_forger_who_mends_the_chain_is_still_caught_at_the_first_bad_event(change, cause):
    table = commands.resign(commands.move(deal(), 0, TO_PAYOFF, NOON), 1, NOON)
    forged = export_of(table, table.unsaved)
    change(forged)
    assert cause in refusal(verify, rechained(forged))[1]


def test_a_seed_of_the_sites_own_choosing_is_caught():
    assert "The seed does not come" in refusal(verify, short_game() | {"seed": "1" * 64})[1]


def test_the_signature_covers_the_names_and_key_demands_its_signer():
    game = short_game()
    assert "Whose key" in verify(game)
    assert "Whose key" not in verify(game, key=PUBLIC_KEY)
    assert "another key" in refusal(lambda: verify(game, key="0" * 64))[1]
    assert "not signed" in refusal(lambda: verify(game | {"signature": None}, key=PUBLIC_KEY))[1]
    ann, bob = game["game"]["seats"]
    ann["name"], bob["name"] = "bob", "ann"
    assert "signature does not fit" in refusal(verify, game)[1]


def test_a_noted_hash_must_be_in_a_chain_that_was_checked():
    game = short_game()
    noted = game["events"][1]["hash"]
    assert "that of event 2" in verify(game, noted=[noted])
    assert "0000 is not" in refusal(lambda: verify(game, noted=["0" * 64, noted]))[1]
    assert "commitment" in verify(game, noted=[game["game"]["commitment"]]).partition("Your")[2]
    assert "not in the chain" in refusal(lambda: verify(short_game("other"), noted=[noted]))[1]
    assert (
        "Only a finished game in JSON"
        in refusal(lambda: verify(notation.write(game), noted=[noted]))[1]
    )


def unproved(content):
    return verify(content).partition("Not proved:")[2]


def test_it_says_what_it_has_not_proved():
    game = short_game()
    assert "random" not in unproved(game)
    assert "creator chose" in unproved(short_game("chosen"))
    assert "anyone can make up" in unproved(game | {"signature": None})
    assert "no times, chain or signature" in unproved(notation.write(game))
    game["events"][-1]["text"] = "ann wins."
    assert '"text"' in unproved(game)
    game["events"].pop()
    game["game"] |= {"status": "active", "result": None, "seq": 2}
    game |= dict.fromkeys(("secret", "seed", "signature"))
    assert "Anything about its cards" in unproved(game)
    assert "Nothing here is signed" in refusal(lambda: verify(game, key=PUBLIC_KEY))[1]
    assert "(1 of 2)" in verify([game, short_game()], key=PUBLIC_KEY)
    assert "Anything about its cards" in unproved(notation.write(game))

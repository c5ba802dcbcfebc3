import hashlib
import hmac

import pytest
import rfc8785

from games.engine.cards import DECK
from games.engine.shuffle import shuffled
from tests.support.clients import ok
from tests.support.tables import SEED, TO_PAYOFF


def export(client, game):
    return ok(client.get(f"/games/{game['id']}/export?format=json"))


def test_a_draw_shows_its_cards_to_the_one_who_drew_them(game, ann, bob):
    ok(ann.move(game, *TO_PAYOFF))
    ok(ann.move(game, "discard 8c s1"))
    ok(bob.move(game, "discard Jh s2"))
    hers, his = ann.events(game), bob.events(game)
    drew = {"type": "drew", "seat": 0, "count": 4}
    assert hers[-1]["data"]["effects"][-1] == drew | {"cards": ["Qh", "6s", "Jc", "9c"]}
    assert his[-1]["data"]["effects"][-1] == drew | {"cards": None}
    assert [event["text"] for event in his[3:]] == [
        "ann played the king of spades from hand on center stack 1, as a 3.",
        "ann played the 4 of hearts from the pay-off pile on center stack 1. "
        "ann turned up the 4 of spades.",
        "ann discarded the 8 of clubs on side pile 1. It is bob's turn.",
        "bob discarded the jack of hearts on side pile 2. It is ann's turn. ann drew 4 cards.",
    ]


def test_events_come_in_pages(game, ann):
    ok(ann.move(game, *TO_PAYOFF))
    first = ok(ann.get(f"/games/{game['id']}/events?after=1&limit=3"))
    last = ok(ann.get(first["next"]))
    assert [[event["seq"] for event in page["results"]] for page in (first, last)] == [
        [2, 3, 4],
        [5],
    ]
    assert last["next"] is None


def test_an_unfinished_export_holds_only_what_its_reader_has_seen(game, bob):
    found = export(bob, game)
    assert (found["secret"], found["seed"], found["events"]) == (None, None, bob.events(game))
    assert not any(hidden in str(found) for hidden in (SEED, "'As'", "ace of spades", "'Qh'"))


def test_a_finished_export_proves_the_deal_and_the_chain(ann, bob):
    game = ann.create(bob, entropy="Ann’s ")
    game = ok(bob.act(game, "join"))
    noted = (ann, bob)[game["to_move"][0]].play_turn(game)
    noted = bob.events(noted)[-1]["hash"]
    ok(ann.act(game, "resign"))
    found = export(bob, game)
    secret, deal = found["secret"].encode(), found["events"][0]["data"]

    def keyed(text):
        return hmac.new(secret, text, "sha256").hexdigest()

    assert (found["format"], found["format_version"]) == ("cardpost", 1)
    assert hashlib.sha256(secret).hexdigest() == game["commitment"] == deal["commitment"]
    assert deal["entropy"] == [hashlib.sha256(text.encode()).hexdigest() for text in ("Ann’s ", "")]
    assert found["seed"] == keyed(f"seed:{','.join(deal['entropy'])}".encode())
    assert deal["effects"][0]["cards"] == list(shuffled(DECK * 2, found["seed"], 0)[40:45])
    chain = [""]
    for event in found["events"]:
        covered = {key: event[key] for key in ("seq", "type", "at", "seat", "by", "data")}
        chain.append(keyed(chain[-1].encode() + rfc8785.dumps(covered)))
    assert chain[1:] == [event["hash"] for event in found["events"]]
    assert noted == chain[-2]


def test_seeded_games_share_a_deal_but_not_a_secret(game, ann, bob):
    twin = ann.start(bob, seed=SEED)
    assert twin["view"] == game["view"]
    assert twin["commitment"] != game["commitment"]


@pytest.mark.parametrize(("level", "version"), [("expert", 1), ("master", 2)])
def test_a_bot_that_the_first_release_lacks_needs_format_2(ann, level, version):
    assert export(ann, ann.start({"bot": level}))["format_version"] == version

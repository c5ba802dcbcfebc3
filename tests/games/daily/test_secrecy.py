"""A finished try before its day closes. Each check is also seen to fail once the day has closed."""

import gzip
import json
import re
from collections import defaultdict

import pytest
from django.core.management import call_command

from accounts.models import User
from common.refusals import Refusal
from games.engine.cards import the_card
from games.history import reports
from games.history.formats import TABLES
from games.log import store
from games.log.rebuild import rebuild
from games.sharing.readers import Reader
from games.streams.feeds import GameFeed, MyGamesFeed
from games.streams.listeners import Change
from tests.accounts.api.test_every_route import ALL_RULES
from tests.support.analysis import download, rows_in
from tests.support.clients import ok, refused
from tests.support.copies import Copy
from tests.support.daily import (
    CLOSE,
    SECRET,
    SPIDER,
    SPITE,
    TODAY,
    begin,
    give_up,
    let_the_expert_move,
    ranking,
)
from tests.support.histories import file_of, verify
from tests.support.post import DAY
from tests.support.staff import at

FORMATS = ["format=json", "format=text", *(f"table={table}" for table in TABLES)]


@pytest.fixture
def sealed(ann):
    """Ann's try at Spite and Malice, which she resigns after a turn each."""
    game = ok(ann.move(begin(ann, SPITE), "discard 3d s1"))
    let_the_expert_move(game)
    in_play = json.dumps([ann.look(game), ann.events(game)])
    table = store.table(store.load(game["id"]))
    unseen = [card for card in table.state.players[1].hand if f'"{card}"' not in in_play]
    assert unseen
    words = [SECRET, table.seed, *unseen, *map(the_card, unseen)]
    return ok(ann.act(game, "resign")) | {"spoiler": re.compile(rf"\b({'|'.join(words)})\b")}


def every_reading(game):
    """Give each route and page that can be read, and so any that is added later."""
    ids = defaultdict(lambda: game["id"], today=TODAY)
    routes = [route.format_map(ids).split() for route in ALL_RULES if "openapi" not in route]
    paths = [path.replace(SPIDER, game["game"]) for method, path in routes if method == "GET"]
    own = f"/api/v1/games/{game['id']}"
    paths += [f"{own}?at={seq}" for seq in range(1, game["seq"] + 1)]
    paths += [f"{own}{part}?as_spectator=true" for part in ("", "/events", "/positions")]
    paths += [f"{path}/export?{each}" for path in (own, "/api/v1/me") for each in FORMATS]
    return [*paths, "/api/v1/games?views=true"]


def spoiling(reader, game):
    answers = ((path, reader.get(reader.base_url.join(path))) for path in every_reading(game))
    return {
        path.removeprefix("/api/v1").replace(game["id"], "ID")
        for path, answer in answers
        if game["spoiler"].search(answer.text) and "/reference/" not in path
    }


def test_no_route_gives_its_player_the_secret_the_seed_or_an_unseen_card(sealed, ann, frozen):
    assert (sealed["status"], sealed["sealed_until"]) == ("finished", CLOSE)
    rebuild(sealed["id"])
    assert spoiling(ann, sealed) == set()
    frozen.shift(DAY)
    assert spoiling(ann, sealed) >= {
        *("/games/ID/events", "/games/ID/positions", f"/daily/{SPITE}/{TODAY}"),
        *(f"{path}/export?{each}" for path in ("/games/ID", "/me") for each in FORMATS[:3]),
    }


def test_the_end_of_a_try_at_spider_tells_no_more_than_its_play_did(ann, frozen):
    def read(game):
        path = f"/games/{game['id']}"
        export = ok(ann.get(f"{path}/export"))
        told = [ann.events(game), export["events"], ok(ann.get(f"{path}/positions"))["results"]]
        return [each[:2] for each in told], export["secret"], export["seed"], export["signature"]

    game = ok(ann.move(begin(ann), "deal"))
    in_play = read(game)
    assert ok(ann.act(game, "resign"))["view"] == game["view"]
    assert read(game) == in_play
    frozen.shift(DAY)
    assert read(game)[1] == SECRET


def test_packed_exports_are_sealed_too(sealed, ann, tmp_path, frozen):
    def spoiled():
        tables = [str(rows_in(download(ann, tmp_path, table, "parquet"))) for table in TABLES]
        zipped = gzip.decompress(ann.get("/me/export?gzip=true").content).decode()
        return [bool(sealed["spoiler"].search(each)) for each in ("".join(tables), zipped)]

    assert spoiled() == [False, False]
    frozen.shift(DAY)
    assert spoiled() == [True, True]


def test_nobody_else_can_watch_it_or_learn_its_id(sealed, ann, bob, nobody, frozen):
    User.objects.update(on_leaderboards=True)
    give_up(bob, SPITE)
    assert len(ranking(bob, SPITE)["results"]) == 2
    for reader in (bob, nobody):
        for path in (path for path in every_reading(sealed) if path.startswith("/api")):
            answer = reader.get(reader.base_url.join(path))
            assert not (answer.is_success and sealed["id"] in path + answer.text), path
    for game in (sealed, begin(ann)):
        for kind in ("watch", "replay"):
            assert CLOSE in refused(ann.act(game, "links", kind=kind), 409, "cannot_share")
    assert CLOSE in refused(ann.get(f"/games/{sealed['id']}/review"), 409, "no_review")
    assert CLOSE in refused(ann.get(f"/games/{sealed['id']}/analysis"), 409, "no_analysis")
    frozen.shift(DAY)
    code = ok(ann.act(sealed, "links", kind="replay"), 201)["code"]
    ok(nobody.get(f"/games/{sealed['id']}/review?watch={code}"))


def test_staff_and_the_operators_export_see_not_even_its_open_cards(
    sealed, staff, bob, frozen, tmp_path, capsys
):
    def seen():
        call_command("export", str(file := tmp_path / f"{len(list(tmp_path.iterdir()))}.jsonl"))
        texts = at(staff, f"games/game/{sealed['id']}/change/").text, file.read_text()
        assert ordinary["id"] in texts[1]
        return [word in text for text in texts for word in (SECRET, the_card("3d"))]

    ordinary = bob.create({"invite": "link"})
    assert seen() == [False] * 4
    assert "left out until the day closes: 1." in capsys.readouterr().err
    frozen.shift(DAY)
    assert seen() == [True] * 4


def test_it_stays_sealed_when_its_player_is_deleted(sealed, ann, staff):
    assert ann.delete("/me").status_code == 204
    assert not sealed["spoiler"].search(at(staff, f"games/game/{sealed['id']}/change/").text)


def test_streams_keep_it_sealed_and_those_left_open_tell_of_the_close(sealed, frozen):
    def stream():
        return GameFeed(sealed["id"], Reader(her), "", "en", 0, True, True, False)

    her = User.objects.named("ann")
    left_open = [stream(), MyGamesFeed(her, "", "en", False)]
    for feed in left_open:
        said = feed.read([Change()])
        assert CLOSE in said
        assert not sealed["spoiler"].search(said)
        assert feed.read([Change()]) == ""
    frozen.shift(DAY)
    for feed in left_open:
        assert '"sealed_until":null' in feed.read([Change()])
    assert sealed["spoiler"].search(stream().read([Change()]))


def test_a_webhook_is_told_no_card(ann, settings):
    settings.PRIVATE_WEBHOOKS = True
    webhook = ok(ann.post("/webhooks", json={"url": "http://127.0.0.1/"}), 201)
    give_up(ann, SPITE)
    calls = ann.get(f"/webhooks/{webhook['id']}/deliveries").text
    assert "game.over" in calls
    assert not re.search(rf'{SECRET}|"[A2-9TJQK][cdhs]\\?"', calls)


def test_a_copy_that_was_made_while_it_was_sealed_gets_it_again_once(sealed, ann, frozen):
    copy = Copy(ann)
    assert (copy.catch_up(), copy.catch_up()) == ({sealed["id"]}, set())
    assert copy.games[sealed["id"]]["secret"] is None
    frozen.shift(DAY)
    assert (copy.catch_up(), copy.catch_up()) == ({sealed["id"]}, set())
    assert copy.games[sealed["id"]]["secret"] == SECRET


@pytest.mark.parametrize("format", ["json", "text"])
def test_a_sealed_file_says_when_to_export_again_and_then_verifies(sealed, ann, frozen, format):
    path = f"/games/{sealed['id']}/export?format={format}"
    early = ann.get(path).content
    assert f"sealed until {CLOSE}. Export it again after that." in verify(early)
    assert f"again after {CLOSE}" in refused(
        ann.post("/imports", content=early), 422, "not_finished"
    )
    with pytest.raises(Refusal, match="A sealed try has no seed"):
        list(reports.replay(file_of(early), as_json=True))
    frozen.shift(DAY)
    whole = ann.get(path).content
    report = verify(whole, noted=[ranking(ann, SPITE)["commitment"]])
    assert "Your hash is the game's commitment." in report
    assert "The seed comes from the secret" in report
    assert ok(ann.post("/imports", content=whole), 201)["daily"] is None
    assert ranking(ann, SPITE)["seed"] in whole.decode()


def test_a_file_cannot_pass_as_sealed_with_a_signature_or_a_gap(sealed, ann):
    export = ok(ann.get(f"/games/{sealed['id']}/export"))
    signature = {"algorithm": "Ed25519", "public_key": "0" * 64, "value": "0" * 128}
    with pytest.raises(Refusal, match="A sealed game can have no seed or signature"):
        verify(export | {"signature": signature})
    with pytest.raises(Refusal, match="event 1: it is missing"):
        verify(export | {"events": export["events"][1:]})

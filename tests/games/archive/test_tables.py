import csv
import io
import json
import sys
from datetime import UTC, datetime

import pytest

from games.catalog import GAMES
from games.history.formats import TABLES
from games.models import Game
from tests.games.archive.test_files import CARD
from tests.support.analysis import download, picked, query, rows_in, take_turns
from tests.support.clients import ok, refused
from tests.support.histories import played
from tests.support.tables import SEED, TO_PAYOFF

PARQUET = "application/vnd.apache.parquet"
FORMATS = ("csv", "parquet")
TOTALS = """
    SELECT record, game, count(*) AS played,
           count(*) FILTER (outcome = 'won') AS won,
           count(*) FILTER (outcome = 'drawn') AS drawn,
           count(*) FILTER (outcome = 'lost') AS lost,
           sum(timed_turns) AS turns,
           round(sum(thinking_seconds) / sum(timed_turns), 3) AS mean_turn_seconds,
           max(longest_turn_seconds) AS longest_turn_seconds
    FROM file WHERE is_you AND record IS NOT NULL GROUP BY ALL
"""


def lines(response):
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))


@pytest.fixture
def table_of(tmp_path):
    return lambda client, table: rows_in(download(client, tmp_path, table, "parquet"))


@pytest.mark.long
@pytest.mark.parametrize("format", FORMATS)
def test_duckdb_finds_the_totals_of_my_statistics(frozen, ann, bob, cy, format, tmp_path):
    for name in GAMES:
        played(name, [ann, bob, cy])
    timed = take_turns(ann.start(bob, seed=SEED), [ann, bob], frozen, 10.5, 500, 31)
    drawn = take_turns(bob.start(ann), [bob, ann], frozen, 7, 8, 9)
    ok(bob.act(timed, "resign"))
    for each in (ann, bob):
        ok(each.act(drawn, "draw"))
    peeked = ok(ann.act(ok(ann.move(ann.create(game="spider"), "deal")), "undo"))
    for each in (peeked, ann.start(bob, game="speed")):  # the second is called off
        ok(ann.act(each, "resign"))
    ok(ann.post("/imports", content=ann.get(f"/games/{timed['id']}/export").content), 201)
    ann.start(bob)
    ann.create(cy)

    statistics = ok(ann.get("/me/statistics"))
    found = query(TOTALS, download(ann, tmp_path, "games", format))
    columns = list(found[0])
    expected = [
        each | {"record": kind} for kind, book in statistics.items() for each in book["by_game"]
    ]
    assert sorted(picked(found, *columns)) == sorted(picked(expected, *columns))
    assert {each["record"] for each in found} == set(statistics)

    totals = [book["total"] for book in statistics.values() if book["total"]["turns"]]
    sql = "SELECT count(*) AS turns, sum(seconds) AS seconds FROM file WHERE is_you AND timed"
    (turns,) = query(sql, download(ann, tmp_path, "turns", format))
    assert turns["turns"] == sum(total["turns"] for total in totals) > 4
    assert turns["seconds"] == sum(each["turns"] * each["mean_turn_seconds"] for each in totals)


def test_a_seats_row_says_how_its_game_went(frozen, ann, bob, table_of):
    game = ann.start(bob, seed=SEED, hints=True, clock={"turn_seconds": 3600})
    ok(ann.get(f"/games/{game['id']}/hint"))
    ok(ann.move(game, TO_PAYOFF[0]))
    ok(ann.act(game, "undo"))
    ok(ann.move(game, *TO_PAYOFF))
    frozen.shift(12.5)
    ok(ann.move(game, "discard 8c s1"))
    frozen.shift(60)
    ok(bob.act(game, "resign"))

    hers, his = table_of(bob, "games")
    noon = datetime(2027, 3, 8, 12, tzinfo=UTC)
    assert json.loads(hers["options"]) == game["options"]
    assert hers == {
        **{"game_id": game["id"], "match": None, "game": "spite_and_malice", "seats": 2},
        **{"options": hers["options"], "clock_seconds": 3600, "status": "finished"},
        **{"reason": "resigned", "record": "seeded", "seeded": True, "assisted": True},
        **{"imported": False, "created_at": noon, "started_at": noon, "duration_seconds": 72.5},
        **{"finished_at": noon.replace(minute=1, second=12, microsecond=500_000)},
        **{"seat": 0, "player": "ann", "is_you": False, "bot": None, "bot_account": False},
        **{"guest": False, "went_first": True, "outcome": "won", "place": 1, "points": 25},
        **{"turns": 1, "moves": 6, "undos": 1, "timeouts": 0, "took_hint": True},
        **{"timed_turns": 1, "thinking_seconds": 12.5, "longest_turn_seconds": 12.5},
    }
    columns = ("is_you", "went_first", "place", "turns", "timed_turns", "thinking_seconds")
    assert picked([his], *columns) == [(True, False, 2, 1, 0, None)]
    columns = ("turn", "player", "seconds", "timed", "ending", "moves", "undos", "last_move")
    assert picked(table_of(bob, "turns"), *columns, "first_seq", "last_seq") == [
        (1, "ann", 12.5, True, "move", 6, 1, "discard 8c s1", 2, 9),
        (2, "bob", 60, False, "resign", 0, 0, None, 10, 10),
    ]


def test_a_missed_turn_and_a_bots_are_nobodys_thinking_time(post, ann, table_of):
    clock = {"turn_seconds": 3600, "on_timeout": "autoplay"}
    game = ann.start({"bot": "easy"}, seed=SEED, clock=clock)
    post.until(datetime.fromisoformat(game["deadline"]))
    post.wait()
    columns = ("bot", "ended_by", "timed_out", "timed")
    assert picked(table_of(ann, "turns"), *columns) == [
        (None, "system", True, False),
        ("easy", "bot", False, False),
        (None, None, False, False),
    ]
    assert picked(table_of(ann, "games"), "timeouts", "turns") == [(1, 2), (0, 1)]


def test_games_that_have_not_ended_or_begun_have_rows_with_nulls(game, ann, table_of):
    ann.create({"invite": "link"})
    columns = ("status", "player", "went_first", "outcome", "place", "finished_at")
    assert picked(table_of(ann, "games"), *columns) == [
        ("active", "ann", True, None, None, None),
        ("active", "bob", False, None, None, None),
        ("waiting", "ann", None, None, None, None),
        ("waiting", None, None, None, None, None),
    ]


def test_a_game_from_text_has_places_but_no_times(game, ann, cy, table_of):
    ok(ann.act(game, "resign"))
    text = ann.get(f"/games/{game['id']}/export?format=text").content
    ok(cy.post("/imports", content=text), 201)
    columns = ("record", "place", "started_at", "duration_seconds")
    assert picked(table_of(cy, "games"), *columns) == [("imported", n, None, None) for n in (2, 1)]
    assert picked(table_of(cy, "turns"), "started_at", "seconds") == [(None, None)]


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
def test_an_unfinished_games_tables_hold_nothing_hidden(name, ann, bob, cy, nobody, tmp_path):
    game = played(name, [ann, bob, cy], events=25, seed=SEED, visibility="public")
    path, secret = f"/games/{game['id']}/export", Game.objects.get().secret
    for reader in (ann, nobody):
        seen = set(CARD.findall(json.dumps(reader.events(game))))
        for table in TABLES:
            for format in FORMATS:
                text = str(rows_in(download(reader, tmp_path, table, format, path)))
                assert set(CARD.findall(text)) <= seen
                assert (secret in text, SEED in text) == (False, False)


def test_a_given_layout_stays_out_of_the_options_until_the_end(ann, table_of):
    layout = [rank + "s" for rank in "A23456789TJQK"] * 8
    game = ann.create(game="spider", options={"layout": layout})
    assert json.loads(table_of(ann, "games")[0]["options"])["layout"] is None
    ok(ann.act(game, "resign"))
    assert json.loads(table_of(ann, "games")[0]["options"])["layout"] == layout


@pytest.mark.parametrize("table", TABLES)
def test_csv_and_parquet_hold_the_same(frozen, ann, bob, table, tmp_path):
    ok(bob.act(take_turns(ann.start(bob, seed=SEED), [ann, bob], frozen, 1.25), "resign"))
    ann.start(bob)
    as_csv, as_parquet = (download(ann, tmp_path, table, format) for format in FORMATS)
    assert query('SELECT * EXCLUDE ("end") FROM file', as_csv) == rows_in(as_parquet) != []


@pytest.mark.parametrize("table", TABLES)
def test_with_no_games_a_table_still_has_its_columns(ann, table, tmp_path):
    for format in FORMATS:
        described = query("DESCRIBE file", download(ann, tmp_path, table, format))
        names = [each["column_name"] for each in described if each["column_name"] != "end"]
        assert names == list(TABLES[table].columns)


def test_the_default_table_is_the_released_csv(game, ann):
    plain, named = (ann.get(f"/me/export?{each}") for each in ("format=csv", "table=events"))
    assert plain.content == named.content
    assert plain.content.decode().splitlines()[0] == (
        "\ufeffgame_id,game,seq,at,seat,player,by,type,turn,move,text,data,hash,end"
    )


@pytest.mark.parametrize("table", TABLES)
def test_only_the_last_row_of_a_csv_says_end_even_if_later_games_have_none(game, ann, bob, table):
    ann.start(bob)
    ann.start(bob, game="speed")
    ann.create(bob)
    *others, last = (row["end"] for row in lines(ann.get(f"/me/export?table={table}")))
    assert (set(others), last) == ({""}, "end")


@pytest.mark.parametrize("table", ["games", "turns"])
def test_a_name_is_no_formula_in_csv_and_is_exact_in_parquet(new_client, table, table_of):
    guest = new_client().open_session("/guests", name="=1+1")
    guest.create(game="spider")
    assert [row["player"] for row in lines(guest.get(f"/me/export?table={table}"))] == ["'=1+1"]
    assert [row["player"] for row in table_of(guest, table)] == ["=1+1"]


def test_points_below_zero_are_still_a_number_in_csv(ann):
    ok(ann.act(ann.create(game="spider"), "resign"))
    game = Game.objects.get()
    game.summary["standings"][0]["points"] = -20
    game.save()
    assert [row["points"] for row in lines(ann.get("/me/export?table=games"))] == ["-20"]


@pytest.mark.parametrize(
    ("asked", "accept", "kind", "ending"),
    [
        ("table=games", "application/json", "text/csv", ".games.csv"),
        ("table=turns", PARQUET, PARQUET, ".turns.parquet"),
        ("format=parquet", "*/*", PARQUET, ".parquet"),
    ],
)
def test_the_file_is_named_for_its_table_and_format(game, ann, asked, accept, kind, ending):
    for path in ("/me/export", f"/games/{game['id']}/export"):
        headers = ann.get(f"{path}?{asked}", headers={"Accept": accept}).headers
        assert headers["Content-Type"].startswith(kind)
        assert headers["Content-Disposition"].endswith(f'{ending}"')


@pytest.mark.parametrize(
    ("asked", "advice"),
    [
        ("table=games&format=json", "csv or parquet, and not as json"),
        ("table=events&format=text", "csv or parquet, and not as text"),
        ("table=moves", '"turns"'),
        ("format=parquet&gzip=true", "without gzip"),
    ],
)
def test_a_file_that_cannot_be_is_refused_with_advice(ann, asked, advice):
    assert advice in refused(ann.get(f"/me/export?{asked}"), 422, "invalid")


def test_without_pyarrow_parquet_is_refused_and_not_offered(game, ann, monkeypatch):
    ann.open_session()
    assert 'data-formats="csv parquet"' in ann.load_page("/history").text
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    for path in ("/me/export", f"/games/{game['id']}/export"):
        assert "installs pyarrow" in refused(ann.get(f"{path}?format=parquet"), 422, "invalid")
        assert len(lines(ann.get(f"{path}?table=games"))) == 2
    assert 'data-formats="csv"' in ann.load_page("/history").text

import csv
import json
from io import StringIO

from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support.clients import ok


def rows(season, path, **query):
    answer = season.organiser.get(f"/seasons/{season.season['id']}/{path}", params=query)
    assert answer.headers["Content-Disposition"].startswith("attachment")
    return list(csv.reader(StringIO(answer.content.decode("utf-8-sig"))))


def test_the_cross_table_and_the_bracket_download_with_names_as_text(league, ann, bob, new_client):
    sly = new_client().open_session("/guests", name='=1+1;@Zoë,"')
    season, as_text = league(ann, bob, sly, playoff=2), "'=1+1;'@Zoë,\""
    season.draw(ann, bob)
    season.beat(sly, bob)
    season.beat(sly, ann)
    season.play_out(sly, ann, bob)
    second, third = (name for name, *_ in season.table()[1:])

    assert [row[:10] for row in rows(season, "csv")] == [
        ["place", "name", as_text, second, third, "played", "wins", "draws", "losses", "points"],
        ["1", as_text, "", "W", "W", "2", "2", "0", "0", "4"],
        ["2", second, "L", "", "D", "2", "0", "1", "1", "1"],
        ["3", third, "L", "D", "", "2", "0", "1", "1", "1"],
    ]
    final = rows(season, "csv", table="bracket")[1]
    assert final[:7] == ["1", as_text, second, as_text, "played", "1", "0"]


def test_a_seasons_export_has_all_its_games_and_nobody_elses_chat_or_hand(
    league, ann, bob, cy, frozen
):
    season = league(ann, bob, cy)
    ann.start(bob)
    for player, other in ((ann, bob), (bob, cy), (cy, ann)):
        game = {"id": season.between(player, other)["current_game"]}
        ok(player.act(game, "chat", text=f"{player.name} speaks"))
    season.beat(bob, cy)

    text = ann.get(f"/seasons/{season.season['id']}/export").text
    assert [name for name in ("ann", "bob", "cy") if f"{name} speaks" in text] == ["ann", "cy"]
    exports = list(map(json.loads, text.splitlines()))
    assert [each.pop("more", False) for each in exports] == [True, True, False]
    assert exports == [ok(ann.get(f"/games/{each['game']['id']}/export")) for each in exports]
    assert len(rows(season, "export", format="csv", table="games")) > 1


def test_a_season_is_read_in_as_few_queries_when_it_is_large(league, new_client):
    players, counts = [new_client().sign_up() for _ in range(8)], set()
    for season in (league(*players[:2]), league(*players, playoff=4)):
        for pairing in season.active()[:4]:
            ok(season.rule(pairing, "replay"))
        with CaptureQueriesContext(connection) as queries:
            season.look()
        counts.add(len(queries))
    assert counts == {7 if connection.vendor == "postgresql" else 6}

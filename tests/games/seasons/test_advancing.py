"""Kills and races."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import psycopg
import pytest
from django.db import OperationalError

from games.models import Game
from games.seasons import dealing
from games.seasons.models import Entrant, Wake
from tests.support.clients import ok
from tests.support.clubs import League, act, remove
from tests.support.post import MINUTE
from tests.support.streams import stream
from tests.support.waiting import wait_for


@pytest.mark.parametrize("dealt", [0, 3, 9])
def test_a_start_that_is_cut_short_is_finished_by_the_sweep(
    league, new_client, post, monkeypatch, dealt
):
    season = league(*(new_client().sign_up() for _ in range(8)), start=False)
    deal, tries = dealing.deal, iter(range(dealt))

    def deal_and_die(*arguments):
        deal(*arguments)
        next(tries)

    with monkeypatch.context() as patch:
        patch.setattr(dealing, "deal", deal_and_die)
        ok(season.act("start"))
    assert len(season.active()) == Game.objects.count() == dealt
    version = season.look()["version"]
    post.wait(MINUTE)
    assert len(season.active()) == Game.objects.count() == 12
    assert season.look()["version"] > version
    assert not Wake.objects.exists()


def test_a_database_that_goes_away_before_the_deals_is_no_fault(
    league, ann, bob, post, monkeypatch, caplog
):
    season = league(ann, bob, start=False)
    with monkeypatch.context() as patch:
        patch.setattr(dealing, "deal", Mock(side_effect=OperationalError("read-only")))
        ok(season.act("start"))
    assert [record.levelname for record in caplog.records] == ["WARNING"]
    post.wait(MINUTE)
    assert len(season.active()) == 1


def test_open_pages_hear_of_a_large_start_no_oftener_than_of_a_small_one(league, new_client):
    def changes_at_the_start_of(players):
        season = league(*(new_client().sign_up() for _ in range(players)), start=False)
        before = season.look()["version"]
        return ok(season.act("start"))["version"] - before

    assert changes_at_the_start_of(8) == changes_at_the_start_of(2)


def test_starts_and_results_that_come_together_deal_each_pairing_once(site):
    players = [site.player() for _ in range(6)]
    season = League(site.player(), players, start=False, playoff=4)

    def resign(pairing):
        ok(season.sides(pairing)[0].act({"id": pairing["current_game"]}, "resign"))

    with ThreadPoolExecutor(9) as pool:
        list(pool.map(lambda _: ok(season.act("start")), range(4)))
        while active := season.active():
            list(pool.map(resign, active))
    ended = season.look()
    assert ended["champion"]
    assert Counter(len(each["games"]) for each in ended["pairings"]) == {1: 18}
    played = {game["id"] for each in players for game in ok(each.get("/games"))["results"]}
    assert len(played) == 18


@pytest.mark.long
@pytest.mark.parametrize("until", [None, {"wins": 2}])
def test_a_season_ends_though_players_go_while_results_and_rulings_come(site, until):
    players = [site.player() for _ in range(10)]
    season = League(site.player(), players, playoff=2, until=until)
    goings = [
        lambda: players[0].delete("/me"),
        lambda: act(players[1], season.season, "withdraw"),
        lambda: remove(season.organiser, season.club, players[2]),
        lambda: players[3].delete("/me"),
    ]

    def resign(pairing):
        loser = next(filter(None, season.sides(pairing)))
        return loser.act({"id": pairing["current_game"]}, "resign")

    with ThreadPoolExecutor(12) as pool:
        while wait_for(lambda: season.active() or season.look()["champion"], 60):
            if not (active := season.active()):
                break
            jobs = [pool.submit(resign, pairing) for pairing in active]
            if goings:
                jobs += [pool.submit(goings.pop()), pool.submit(season.rule, active[0], "replay")]
            assert max(job.result().status_code for job in jobs) < 500
    assert {played for _, played in season.table("played")} == {9}
    running = ok(players[9].get(f"/clubs/{season.club['id']}/games?status=active"))["results"]
    set_aside = {game for each in season.look()["pairings"] for game in each["set_aside"]}
    assert {game["id"] for game in running} <= set_aside


def test_the_clubs_stream_tells_of_each_change_and_ends_for_one_who_is_removed(site):
    ann, bob, cy = (site.player() for _ in range(3))
    season = League(site.player(), [ann, bob, cy])
    with stream(cy, f"/clubs/{season.club['id']}/stream") as messages:
        (first, club), (second, before) = next(messages), next(messages)
        assert (first, club["member_count"], second) == ("club", 4, "season")
        season.beat(ann, bob)
        assert next(messages)[1]["version"] > before["version"]
        remove(season.organiser, season.club, cy)
        assert list(messages) == []


@pytest.mark.needs_services
def test_a_ruling_does_not_fail_for_a_player_who_is_being_deleted(site):
    season = League(site.player(), [site.player() for _ in range(2)])
    (pairing,) = season.active()
    goes = season.sides(pairing)[0]

    def wait_until_waiting(count):
        waiting = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
        wait_for(
            lambda: (
                look.execute(f"{waiting} AND datname = current_database()").fetchone()[0] == count
            )
        )

    url = site.environment["DATABASE_URL"]
    with ThreadPoolExecutor(2) as pool, psycopg.connect(url, autocommit=True) as look:
        with psycopg.connect(url) as other:  # it stops the deletion once that has locked her row
            other.execute("SELECT 1 FROM clubs_member WHERE user_id = %s FOR UPDATE", [goes.id])
            deletion = pool.submit(goes.delete, "/me")
            wait_until_waiting(1)
            ruling = pool.submit(season.rule, pairing, "replay")
            wait_until_waiting(2)
        assert (deletion.result().status_code, ruling.result().status_code) == (204, 200)


def test_an_entry_that_has_lost_its_account_forfeits_and_holds_up_no_deal(league, ann, bob, cy):
    season = league(ann, bob, cy, start=False)
    Entrant.objects.filter(user=cy.id).update(user=None)
    ok(season.act("start"))
    assert [set(season.sides(pairing)) for pairing in season.active()] == [{ann, bob}]
    assert season.play_out(ann, bob)["champion"]["name"] == "ann"

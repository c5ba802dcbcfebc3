import pytest
from django.utils import timezone

from games.models import Game
from games.seasons import organising
from games.seasons.models import Wake
from tests.support.clients import ok, refused
from tests.support.clubs import act, found, propose
from tests.support.post import DAY, MINUTE


@pytest.mark.parametrize(
    ("terms", "field", "said"),
    [
        ({"game": "speed"}, "game", "two can play by turns"),
        ({"game": "spider"}, "game", "two can play by turns"),
        ({"game": "spite"}, "game", "Did you mean"),
        ({"format": "swiss"}, "format", "round_robin"),
        ({"clock": None}, "clock", "needs a clock"),
        ({"clock": {"on_timeout": "claim"}}, "clock.on_timeout", "waits for no claim"),
        ({"playoff": 3}, "playoff", "2 or 4"),
        ({"playoff": 2, "format": "knockout"}, "playoff", "Only a round robin"),
        ({"starts_at": "2001-01-01"}, "starts_at", "in the future"),
        ({"options": {"handicap": [10, 20]}}, "options.handicap", "same terms"),
        ({"options": {"colour": "red"}}, "options.colour", "no option"),
        ({"until": {"wins": 0}}, "until.wins", "1 or more"),
        ({"name": "x" * 33}, "name", "32"),
    ],
)
def test_bad_terms_are_refused_by_name(ann, terms, field, said):
    answer = propose(ann, found(ann), **terms)
    assert said in refused(answer, 422, "invalid")
    assert answer.json()["errors"][0]["field"] == field


def test_games_are_dealt_on_the_seasons_terms_and_a_late_player_forfeits(league, ann, bob):
    season = league(ann, bob, options={"rules": "family"}, clock={"turn_seconds": 60})
    game = ann.look({"id": season.active()[0]["current_game"]})
    assert game["clock"] == {"turn_seconds": 60, "on_timeout": "forfeit"}
    assert game["options"] == season.season["options"]
    assert (game["options"]["rules"], game["seeded"], game["hints"]) == ("family", False, False)


def test_starting_needs_two_players_and_a_second_start_deals_nothing(league, ann, bob, cy):
    refused(league(ann, start=False).act("start"), 409, "too_few_players")
    season = league(ann, bob, cy)
    assert ok(season.act("start"))["pairings"] == season.look()["pairings"]
    assert Game.objects.count() == 3


def test_a_season_starts_by_itself_at_its_time(league, ann, bob, cy, post):
    when = (timezone.now() + DAY).isoformat()
    season, empty = (league(*who, start=False, starts_at=when) for who in ((ann, bob, cy), [ann]))
    ok(act(cy, season.season, "withdraw"))
    post.wait(DAY - MINUTE)
    assert season.look()["status"] == "waiting"

    post.wait(MINUTE)
    assert len(season.active()) == 1
    assert (empty.look()["status"], empty.look()["starts_at"]) == ("waiting", None)
    assert not Wake.objects.exists()


def test_a_cancelled_seasons_match_ends_with_its_running_game(league, ann, bob):
    season = league(ann, bob, until={"wins": 3})
    game = {"id": season.active()[0]["current_game"]}
    cancelled = ok(season.act("cancel"))
    assert (cancelled["status"], cancelled["pairings"][0]["set_aside"]) == (
        "cancelled",
        [game["id"]],
    )
    ended = ok(bob.act(game, "resign"))
    assert (ended["rematch"], ended["season"]) == (None, None)
    assert season.look()["pairings"] == cancelled["pairings"]
    refused(season.act("start"), 409, "season_over")


def test_a_link_shows_the_coming_seasons_and_a_member_lists_all_open_ones(league, ann, bob, nobody):
    running = league(ann, bob)
    club = running.club
    coming = ok(propose(running.organiser, club), 201)
    by_link = ok(nobody.get(f"/clubs/{club['id']}/seasons?code={club['invite_code']}"))["results"]
    assert [each["id"] for each in by_link] == [coming["id"]]
    mine = {each["id"]: each["entered"] for each in ok(ann.get("/me/seasons"))["results"]}
    assert mine == {running.season["id"]: True, coming["id"]: False}


def test_a_club_may_have_only_so_many_open_seasons(ann, monkeypatch):
    monkeypatch.setattr(organising, "MOST_OPEN", 1)
    club = found(ann)
    first = ok(propose(ann, club), 201)
    refused(propose(ann, club), 409, "too_many_seasons")
    ok(act(ann, first, "cancel"))
    ok(propose(ann, club), 201)
